// The document as a person sees it: one tree through open shadow roots and slots.

import { words } from "./cache";
import { attr, dom, is, isElement, shadowOf } from "./element";
import { shadowRoots, walk } from "./shadow_roots";

/** Where a search looks. */
export type Scope = Document | Element;
export type Test = (element: Element) => unknown;

export const NOT_CONTENT = words("script style noscript template head textarea");

export const rootOf = (element: Element) => dom(element).getRootNode() as Document | ShadowRoot;
export const hostOf = (root: Node): Element | null => (root.nodeType === 11 && (root as ShadowRoot).host) || null;

/** The parent in the markup, out through shadow roots. */
export function ownerOf(element: Element): Element | null {
  const parent = dom(element).parentNode;
  return parent && (isElement(parent) ? parent : hostOf(parent));
}

/** The parent on the screen, which for slotted content is its slot. */
export const parentOf = (element: Element): Element | null => dom(element).assignedSlot ?? ownerOf(element);

export function childrenOf(element: Element): Iterable<Node> {
  const assigned = is(element, "slot") ? element.assignedNodes() : null;
  return assigned?.length ? assigned : (shadowOf(element) ?? dom(element)).childNodes;
}

export function elementsIn(element: Element): Element[] {
  if (is(element, "slot")) return [...childrenOf(element)].filter(isElement);
  const children = [];
  const parent = shadowOf(element) ?? dom(element);
  for (let child = parent.firstElementChild; child; child = dom(child).nextElementSibling) children.push(child);
  return children;
}

/** All that is drawn inside the element, slotted content too. */
export const descendantsOf = (element: Element): Element[] =>
  elementsIn(element).flatMap((child) => [child, ...descendantsOf(child)]);

export function closest(element: Element | null, test: Test): Element | null {
  for (let node = element; node; node = parentOf(node)) {
    if (test(node)) return node;
  }
  return null;
}

/** The element and all that hold it, innermost first. With `limit`, those below that one. */
export function ancestry(element: Element | null, limit: Element | null = null): Element[] {
  const chain = [];
  for (let node = element; node && node !== limit; node = parentOf(node)) chain.push(node);
  return chain;
}

export const holds = (ancestor: Scope | null | undefined, element: Element | null): boolean =>
  ancestor === document || closest(element, (node) => node === ancestor) !== null;

/** The shadow roots inside `scope`. */
export const shadowRootsIn = (scope: Scope): ShadowRoot[] =>
  dom(scope).isConnected ? shadowRoots().filter((root) => holds(scope, root.host)) : [];

/** `scope` and the shadow roots inside it. */
export const rootsIn = (scope: Scope): (Scope | ShadowRoot)[] => [scope, ...shadowRootsIn(scope)];

export function selectAll<T extends Element = Element>(scope: Scope, selector: string): T[] {
  const roots = rootsIn(scope);
  const found = roots.flatMap((root) => [...dom(root).querySelectorAll<T>(selector)]);
  return roots.length > 1 ? inOrder(found) : found;
}

export const byAttribute = (scope: Scope, name: string, value: string): Element[] =>
  selectAll(scope, `[${CSS.escape(name)}="${CSS.escape(value)}"]`);

export const idsIn = (element: Element, attribute: string): string[] => attr(element, attribute)?.match(/\S+/g) ?? [];

/** The elements that an attribute such as aria-labelledby names. */
export const referencesOf = (element: Element, attribute: string): Element[] =>
  idsIn(element, attribute).flatMap((id) => rootOf(element).getElementById?.(id) ?? []);

/** The hosts of the shadow roots around the element, outermost first, and then the element. */
export function hostsOf(element: Element): Element[] {
  const host = hostOf(rootOf(element));
  return host ? [...hostsOf(host), element] : [element];
}

/** Negative if `a` comes first. A shadow root comes right after its host. */
export function compareOrder(a: Element, b: Element): number {
  const [left, right] = [hostsOf(a), hostsOf(b)];
  const level = left.findIndex((node, index) => node !== right[index]);
  const [mine, theirs] = [left[level], right[level]];
  if (!mine || !theirs) return left.length - right.length;
  return dom(mine).compareDocumentPosition(theirs) & document.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

export function inOrder<T extends Element>(elements: Iterable<T>): T[] {
  const wanted = new Set(elements);
  // Comparing two siblings walks the list between them, so many are put in order by one walk instead.
  if (wanted.size < 16) return [...wanted].sort(compareOrder);
  const ordered: T[] = [];
  const visit = (element: Element) => {
    if (wanted.has(element as T)) ordered.push(element as T);
    const root = shadowOf(element);
    if (root) walk(root, visit);
  };
  walk(document, visit);
  return ordered;
}

export function focusedElement(): Element {
  let element = document.activeElement ?? document.documentElement;
  for (let inner = shadowOf(element)?.activeElement; inner; inner = shadowOf(inner)?.activeElement) element = inner;
  return element;
}

export function elementAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  for (let root = element && shadowOf(element); root; root = shadowOf(element)) {
    // Slotted text hits the host, though it is drawn inside an element of the shadow root.
    const inner = root.elementsFromPoint(x, y).find((one) => rootOf(one) === root);
    if (!inner) break;
    element = inner;
  }
  return element;
}
