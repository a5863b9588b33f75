// What a person would call an element.

import { isField, labelsOf } from "../dom/controls";
import { attr, dom, idOf, is, tagOf } from "../dom/element";
import { renderedText, textOf } from "../dom/text";
import { referencesOf } from "../dom/tree";
import type { Description } from "../protocol";
import { nameOf } from "./names";
import { roleOf } from "./roles";

/** What a person reads in a label: its text, less that of the controls in it. */
export const labelText = (label: Element): string => textOf(label, (node) => is(node, "select"));

export function labelTexts(element: Element): string[] {
  const sources = referencesOf(element, "aria-labelledby").map((source) => textOf(source));
  return [...labelsOf(element).map(labelText), sources.join(" "), attr(element, "aria-label") ?? ""].filter(Boolean);
}

/** What tells a nameless element apart. */
export function markOf(element: Element): string {
  const [id, firstClass] = [idOf(element), dom(element).classList[0]];
  return id ? `#${id}` : firstClass ? `.${firstClass}` : "";
}

/** A role and a name to call the element by in messages. */
export function describe(element: Element): Description {
  const name = nameOf(element) || (isField(element) ? "" : renderedText(element));
  return {
    role: roleOf(element) || tagOf(element) + (name ? "" : markOf(element)),
    name: name.length > 400 ? "" : name,
  };
}
