import IMask from "imask";

$("#app").innerHTML = '<label>Phone <input value="9998887777"></label>';
window.mask = IMask($("input"), { mask: "(000) 000-0000" });
