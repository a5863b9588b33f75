// Form controls: their kinds, their labels and whether they can be used.

import type { Control } from "../protocol";
import { append, cached } from "./cache";
import { attr, dom, hasAttr, html, inputType, is } from "./element";
import { parentOf, selectAll } from "./tree";

export const TEXT_INPUTS = /^(text|search|url|tel|email|password|number)$/;
const VALUE_INPUTS = /^(date|time|datetime-local|month|week|range|color)$/;

export const isBox = (element: Element): boolean => /^(checkbox|radio)$/.test(inputType(element));
export const isButtonInput = (element: Element): boolean => /^(button|submit|reset)$/.test(inputType(element));
export const isEditable = (element: Element | null): boolean => !!element && html(element).isContentEditable === true;

/** The control of a label, and null for any other element. */
export const controlOf = (element: Element | null): HTMLElement | null =>
  is(element, "label") ? element.control : null;

// `control.labels` walks the whole document for each control.
const labelsByControl = cached(() => {
  const labels = new Map<Element | null, HTMLLabelElement[]>();
  for (const label of selectAll<HTMLLabelElement>(document, "label")) append(labels, label.control, label);
  return labels;
});

export const labelsOf = (control: Element): HTMLLabelElement[] => labelsByControl().get(control) ?? [];

export function controlKind(element: Element): Control {
  if (is(element, "select")) return element.multiple ? "multiselect" : "select";
  if (is(element, "textarea")) return "text";
  if (!is(element, "input")) return isEditable(element) ? "editor" : "other";
  const { type } = element;
  if (type === "checkbox" || type === "radio" || type === "password" || type === "file") return type;
  return TEXT_INPUTS.test(type) ? "text" : VALUE_INPUTS.test(type) ? "value" : "other";
}

export const isField = (element: Element): boolean => /^(text|password|value|editor)$/.test(controlKind(element));

export const isReadOnly = (element: Element): boolean =>
  dom(element as HTMLInputElement).readOnly === true || attr(element, "aria-readonly") === "true";

/** Null if the element is enabled, and otherwise why it is not. */
export function whyDisabled(element: Element | null): string | null {
  for (let node = controlOf(element) ?? element; node; node = parentOf(node)) {
    if (hasAttr(node, "inert")) return "it is inert";
    if (attr(node, "aria-disabled") === "true") return "aria-disabled";
    if (!is(node, "fieldset") && dom(node).matches(":disabled")) {
      return hasAttr(node, "disabled") ? "" : "in a disabled fieldset";
    }
  }
  return null;
}
