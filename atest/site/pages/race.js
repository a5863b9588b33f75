// Six buttons and a field that never keep still: ?mode=static|replace|shuffle|recycle&every=MS, or &every=hover.
// `hits` and `presses` name the buttons that got a click and a press; `typed` is the field's text as the app knows it.
const options = new URLSearchParams(location.search);
const root = document.getElementById("root");
const trees = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"];
const seen = { clicks: [], presses: [] };
Object.assign(window, { seen, hits: seen.clicks, presses: seen.presses, typed: "" });
let turn = 0;

const label = (button, row) => {
  const tree = trees[(row + turn) % trees.length];
  return Object.assign(button, { id: `b${tree}`, textContent: tree });
};

function rebuild() {
  const old = document.getElementById("inp");
  const hadFocus = old === document.activeElement;
  const field = Object.assign(document.createElement("input"), { id: "inp", ariaLabel: "Note", value: window.typed });
  const rows = trees.map((_, row) => {
    const holder = document.createElement("div");
    holder.append(label(document.createElement("button"), row));
    return holder;
  });
  root.replaceChildren(...rows, field);
  // As frameworks do, the new field takes over the focus and the selection.
  if (hadFocus) {
    field.focus();
    field.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
}

function churn() {
  const mode = options.get("mode");
  if (mode !== "replace") turn += 1;
  if (mode === "recycle") root.querySelectorAll("button").forEach(label);
  else rebuild();
}

for (const [type, list] of Object.entries({ click: seen.clicks, mousedown: seen.presses })) {
  root.addEventListener(type, ({ target }) => target.matches("button") && list.push(target.textContent));
}
root.addEventListener("input", ({ target }) => {
  window.typed = target.value;
});

rebuild();
if (options.get("every") === "hover") root.addEventListener("mouseenter", churn);
else if ((options.get("mode") ?? "static") !== "static") setInterval(churn, Number(options.get("every") ?? 20));
