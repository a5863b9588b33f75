import "bootstrap";
import $ from "jquery";
import addSelect2 from "select2";
import { COUNTRIES, FRUITS, findPeople, TOPPINGS } from "./shared/data.js";
import "bootstrap/dist/css/bootstrap.css";
import "select2/dist/css/select2.css";

addSelect2(window, $);
const width = "300px";
const transport = ({ data }, answer) => {
  findPeople(data.term).then((names) => answer({ results: names.map((text) => ({ id: text, text })) }));
};
$("#fruit").select2({ width, data: FRUITS });
$("#toppings").select2({ width, data: TOPPINGS }).val(["Onion"]).trigger("change");
$("#owner").select2({ width, minimumInputLength: 2, ajax: { delay: 250, transport } });
$("#country").select2({ width, data: COUNTRIES, dropdownParent: $("#dialog") });

$("select, input").on("change", ({ target }) => {
  state[target.id] = target.type === "checkbox" ? target.checked : $(target).val();
});
$("[data-action]").on("click", ({ target }) => {
  state.action = target.dataset.action;
});
for (const type of ["shown", "hidden"])
  document.addEventListener(`${type}.bs.modal`, () => {
    state.dialog = type;
  });
