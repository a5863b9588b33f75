// Reading and finding the text of elements.

import { isButtonInput, isEditable } from "./controls";
import { attr, contentOf, dom, hasChildren, html, is, isElement, isText, shadowOf, tagOf } from "./element";
import { tidy } from "./spelling";
import { childrenOf, hostOf, NOT_CONTENT, ownerOf, rootsIn, type Scope, selectAll, type Test } from "./tree";
import { isRendered } from "./visibility";

const BREAKS = /^(br|div|p|li|tr|td|th|h[1-6]|dd|dt|section|article|header|footer|ul|ol|table|form|option|legend)$/;

function rawText(element: Element, skip?: Test): string {
  if (is(element, "input")) return isButtonInput(element) ? element.value : "";
  let text = "";
  for (const node of childrenOf(element)) {
    if (isText(node)) text += node.data;
    else if (isElement(node) && !NOT_CONTENT.has(node.localName) && !skip?.(node)) {
      text += BREAKS.test(tagOf(node)) ? ` ${rawText(node, skip)} ` : rawText(node, skip);
    }
  }
  return text;
}

export function textOf(element: Element, skip?: Test): string {
  const simple = !hasChildren(element) && !shadowOf(element) && !is(element, "slot") && !is(element, "input");
  return tidy(simple ? contentOf(element) : rawText(element, skip));
}

export const renderedText = (element: Element): string => textOf(element, (node) => !isRendered(node));

/** The text that is directly in the element, as "Kettle" in `<li>Kettle <button>Add</button></li>`. */
export function ownText(parent: Node): string {
  let text = "";
  for (let node = dom(parent).firstChild; node; node = dom(node).nextSibling) {
    if (isText(node)) text += node.data;
    else if (isElement(node)) text += " ";
  }
  return text;
}

/** The texts that the element answers to. In one that shows, the parts that do not are left out. */
export function textsOf(element: Element): [string, ...string[]] {
  if (!hasChildren(element)) return [textOf(element)];
  const isHidden = (node: Element) => !isRendered(node) && !is(node, "option");
  return [textOf(element, isRendered(element) ? isHidden : undefined), ownText(element)];
}

/** The first few runs of text in the element that have a letter. */
export function textPieces(element: Element | null | undefined): string[] {
  const pieces = [];
  const walker = element && document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker?.nextNode(); node && pieces.length < 12; node = walker?.nextNode()) {
    const text = contentOf(node);
    if (/\p{L}/u.test(text) && !NOT_CONTENT.has(node.parentElement?.localName ?? "")) pieces.push(tidy(text));
  }
  return pieces;
}

/** The smallest elements in `scope` whose raw text passes `pattern`. Branches that lack the text are not entered. */
export function holdersOf(scope: Scope, pattern: RegExp): Element[] {
  const holders: Element[] = [];
  const descend = (parent: ParentNode): boolean => {
    let deeper = false;
    for (let child = dom(parent).firstElementChild; child; child = dom(child).nextElementSibling) {
      if (!pattern.test(contentOf(child))) continue;
      deeper = true;
      if (NOT_CONTENT.has(child.localName)) continue;
      if (!descend(child) || pattern.test(ownText(child))) holders.push(child);
    }
    return deeper;
  };
  for (const root of rootsIn(scope)) {
    const deeper = descend(root);
    const self = isElement(root) ? root : hostOf(root);
    if (self && pattern.test(deeper ? ownText(root) : contentOf(root))) holders.push(self);
  }
  const buttons = selectAll<HTMLInputElement>(scope, "input[type=button], input[type=submit], input[type=reset]");
  // Hidden text can lie in the middle of what shows.
  const split = new Set(selectAll(scope, '[hidden], [style*="none"]').flatMap((hidden) => ownerOf(hidden) ?? []));
  const across = (parent: Element) =>
    contentOf(parent).length < 500 && !pattern.test(contentOf(parent)) && pattern.test(textsOf(parent)[0]);
  return [...holders, ...buttons.filter((button) => pattern.test(button.value)), ...[...split].filter(across)];
}

export function shownText(element: Element): string {
  if (is(element, "input") || is(element, "textarea")) return element.value;
  const composed = shadowOf(element) || dom(element).querySelector("slot");
  const text = (composed ? undefined : html(element).innerText) ?? renderedText(element);
  return text.replace(/[\u00a0\u202f]/g, " ").trim();
}

export function fieldValue(element: Element): string {
  const { value } = element as { value?: unknown };
  if (typeof value === "string" && !is(element, "button")) return value;
  if (is(element, "progress") || is(element, "meter")) return String(value);
  if (!isEditable(element)) return attr(element, "aria-valuenow") ?? shownText(element);
  // An editor keeps a line break in an empty paragraph, and writes edge and double spaces as no-break ones.
  return (html(element).innerText ?? "").replace(/\n$/, "").replaceAll("\u00a0", " ");
}
