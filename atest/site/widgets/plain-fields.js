import flatpickr from "flatpickr";
import "flatpickr/dist/flatpickr.css";
import IMask from "imask";

function picker(id, options) {
  const onChange = (_, text) => Object.assign(state, { [id]: text });
  flatpickr(`#${id}`, { defaultDate: "2030-03-10", onChange, ...options });
}

function masked(id, options) {
  const mask = IMask(document.getElementById(id), options);
  Object.defineProperty(state, id, { get: () => mask.unmaskedValue });
}

picker("departure", { disable: ["2030-05-20"] });
picker("return", { allowInput: true });
picker("renewal", { altInput: true, altFormat: "F j, Y" });
masked("phone", { mask: "+{7} (000) 000-00-00" });
masked("total", { mask: Number, thousandsSeparator: ",", radix: ".", scale: 2 });
masked("card", { mask: "0000 0000 0000 0000" });
