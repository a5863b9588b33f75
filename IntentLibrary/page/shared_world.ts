// What the runtime needs only where it lives among the page's own scripts.

type Members = Record<string, unknown>;

// The built-ins that the page has replaced, each with the browser's own.
const replacements: { owner: Members; name: string; own: unknown; theirs?: unknown }[] = [];
let borrowed = false;
export let sharesWorld = false;

const BUILT_INS = `Array Array.prototype Object String.prototype Set.prototype Map.prototype JSON Math Node.prototype
  Element.prototype HTMLElement.prototype Document.prototype DocumentFragment.prototype EventTarget.prototype Event.prototype`;

export const isNative = (value: unknown): boolean =>
  typeof value !== "function" || Function.prototype.toString.call(value).indexOf("[native code]") >= 0;

function ownerIn(view: unknown, path: string): Members {
  const globals = view as Record<string, { prototype: Members }>;
  const dot = path.indexOf(".");
  return (dot < 0 ? globals[path] : globals[path.substring(0, dot)]?.prototype) ?? {};
}

/** Finds the replaced built-ins, and takes the browser's own from an empty frame. It uses none that may be replaced. */
export function findReplacements(): void {
  sharesWorld = true;
  const suspects: { path: string; owner: Members; name: string }[] = [];
  const note = (path: string, owner: object, name: string) => {
    const { value, writable } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
    if (writable && !isNative(value)) suspects[suspects.length] = { path, owner: owner as Members, name };
  };
  for (const path of BUILT_INS.match(/\S+/g) ?? []) {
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
    const bound = typeof own === "function" && /^get(Com|Sel)/.test(name) ? own.bind(window) : own;
    if (own || name === "toJSON") replacements[replacements.length] = { owner, name, own: bound };
  }
  frame.remove();
}

function swapBuiltIns() {
  borrowed = !borrowed;
  for (const one of replacements) {
    if (borrowed) one.theirs = one.owner[one.name];
    one.owner[one.name] = borrowed ? one.own : one.theirs;
  }
}

function swapped<T>(wanted: boolean, action: () => T): T {
  if (borrowed === wanted) return action();
  swapBuiltIns();
  try {
    return action();
  } finally {
    swapBuiltIns();
  }
}

/** Runs our code with the browser's built-ins. */
export const withBuiltIns = <T>(action: () => T): T => swapped(true, action);
/** Runs what calls the page's handlers with the page's. */
export const asPage = <T>(action: () => T): T => swapped(false, action);
