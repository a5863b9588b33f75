// CSS and XPath, through open shadow roots.

import { dom, isElement } from "./element";
import { shadowRoots } from "./shadow_roots";
import { inOrder, ownerOf, type Scope, selectAll, shadowRootsIn } from "./tree";

/** A target that only the browser can tell is malformed. */
export class InvalidTarget extends Error {}

const TOKENS = /\\[0-9a-f]{1,6} ?|\\.|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\s*[>+~,]\s*|\s+|./gis;

/** Splits at the top level of a selector, keeping the separators. */
function splitSelector(selector: string, separator: RegExp): string[] {
  const pieces = [""];
  let depth = 0;
  for (const token of selector.match(TOKENS) ?? []) {
    if (!depth && separator.test(token)) pieces.push(token.trim(), "");
    else pieces[pieces.length - 1] += token;
    depth += Number(token === "(" || token === "[") - Number(token === ")" || token === "]");
  }
  return pieces;
}

/** Whether the last compound matches the element, and those before it match across shadow boundaries. */
function matchesAcross(element: Element, pieces: string[]): boolean {
  if (!dom(element).matches(pieces.at(-1) ?? "*")) return false;
  if (pieces.length === 1) return true;
  const [combinator, before] = [pieces.at(-2), pieces.slice(0, -2)];
  const next = combinator === "" || combinator === ">" ? ownerOf : (node: Element) => dom(node).previousElementSibling;
  for (let node = next(element); node; node = next(node)) {
    if (matchesAcross(node, before)) return true;
    if (combinator === ">" || combinator === "+") break;
  }
  return false;
}

export function byCss(scope: Scope, source: string): Element[] {
  const selector = source.replace(/^[>+~]/, ":scope $&");
  let found: Element[];
  try {
    found = selectAll(scope, selector);
  } catch {
    const theirs = /:(has-text|text|text-is|visible|nth-match)\b/.exec(source);
    const advice = theirs
      ? `: ${theirs[0]} is Playwright's own. The only visible match wins here, and A >> text=B finds text`
      : "";
    throw new InvalidTarget(`'${source}' is not a valid CSS selector${advice}`);
  }
  if (!dom(scope).isConnected || !shadowRoots().length || selector.includes(":scope")) return found;
  const crossing = splitSelector(selector, /^\s*,\s*$/)
    .filter((piece) => piece !== ",")
    .map((piece) => splitSelector(piece.trim(), /^\s*[>+~\s]\s*$/))
    .filter((pieces) => pieces.length > 1)
    .flatMap((pieces) => selectAll(scope, pieces.at(-1) ?? "*").filter((one) => matchesAcross(one, pieces)));
  return crossing.length ? inOrder([...found, ...crossing]) : found;
}

export function evaluateXPath(expression: string, context: Node, source = expression): Element[] {
  let snapshot: XPathResult;
  try {
    snapshot = document.evaluate(expression, context, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  } catch {
    throw new InvalidTarget(`'${source}' is not a valid XPath expression for elements`);
  }
  const nodes = Array.from({ length: snapshot.snapshotLength }, (_, index) => snapshot.snapshotItem(index) as Node);
  return nodes.flatMap((node) => (isElement(node) ? node : ((node as Attr).ownerElement ?? node.parentElement ?? [])));
}

export function byXPath(scope: Scope, source: string): Element[] {
  const relative = scope === document ? source : source.replace(/^(\(*)\//, "$1./");
  const found = evaluateXPath(relative, scope, source);
  // A shadow root cannot be the context of an expression, so each of its children is.
  const tops = /^\.?\/\/[\w*]/.test(source) ? shadowRootsIn(scope).flatMap((root) => [...root.children]) : [];
  const below = `descendant-or-self::${source.replace(/^\.?\/\//, "")}`;
  const hidden = /^[^[]*::.*::/.test(below) ? [] : tops.flatMap((top) => evaluateXPath(below, top, source));
  return hidden.length ? inOrder([...found, ...hidden]) : [...new Set(found)];
}
