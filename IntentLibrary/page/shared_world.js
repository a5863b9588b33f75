// What the runtime needs only where it lives among the page's own scripts.

let sharesWorld = false;
// The built-ins that the page has replaced: [owner, name, the page's, the browser's].
const replacements = [];
let borrowed = false;

const BUILT_INS = `Array Array.prototype Object String.prototype Set.prototype Map.prototype JSON Math Node.prototype
  Element.prototype HTMLElement.prototype Document.prototype DocumentFragment.prototype EventTarget.prototype Event.prototype`;

/** Finds the replaced built-ins, and takes the browser's own from an empty frame. */
function findReplacements() {
  const source = Function.prototype.toString;
  const isOwn = (value) => typeof value !== "function" || source.call(value).indexOf("[native code]") >= 0;
  const paths = BUILT_INS.match(/\S+/g);
  const ownerIn = (view, path) =>
    path.indexOf(".") < 0 ? view[path] : view[path.substring(0, path.indexOf("."))].prototype;
  const suspects = [];
  const note = (path, owner, name) => {
    const { value, writable } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
    if (writable && !isOwn(value)) suspects[suspects.length] = { path, owner, name };
  };
  for (const path of paths) {
    for (const name of Object.getOwnPropertyNames(ownerIn(window, path))) note(path, ownerIn(window, path), name);
  }
  for (const name of ["querySelector", "querySelectorAll", "elementFromPoint", "evaluate"])
    note("Document.prototype", document, name);
  for (const name of ["getComputedStyle", "getSelection", "addEventListener", "Map", "Set"])
    note("window", window, name);
  if (!suspects.length) return;
  const frame = document.createElement("iframe");
  document.documentElement.appendChild(frame);
  for (const { path, owner, name } of suspects) {
    const own = ownerIn(frame.contentWindow, path)[name];
    if (own || name === "toJSON")
      replacements[replacements.length] = { owner, name, own: /^get(Com|Sel)/.test(name) ? own.bind(window) : own };
  }
  frame.remove();
}

function swapBuiltIns() {
  borrowed = !borrowed;
  for (let index = 0; index < replacements.length; index++) {
    const one = replacements[index];
    if (borrowed) one.theirs = one.owner[one.name];
    one.owner[one.name] = borrowed ? one.own : one.theirs;
  }
}

function swapped(wanted, action) {
  if (borrowed === wanted) return action();
  swapBuiltIns();
  try {
    return action();
  } finally {
    swapBuiltIns();
  }
}

/** Runs our code with the browser's built-ins. */
const withBuiltIns = (action) => swapped(true, action);
/** Runs what calls the page's handlers with the page's. */
const asPage = (action) => swapped(false, action);
