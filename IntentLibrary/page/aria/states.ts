// ARIA states, as HTML implies them.

import { isBox, whyDisabled } from "../dom/controls";
import { attr, is, tagOf } from "../dom/element";
import { CHECKABLE, roleOf } from "./roles";

/** The roles that have a state, as false, even where the page does not mention it. */
const FALSE_BY_DEFAULT: Record<string, RegExp> = {
  checked: CHECKABLE,
  expanded: /^combobox$/,
  selected: /^(option|tab|treeitem|row|gridcell|rowheader|columnheader)$/,
};

/** What the page says: "true", "false", "mixed", a level, or null if it says nothing. */
export function stateOf(element: Element, name: string): string | null {
  if (name === "disabled") return String(whyDisabled(element) !== null);
  // A framework may keep the state for itself, and cancel the click that would set the box.
  if (name === "checked" && is(element, "input") && isBox(element) && !attr(element, "aria-checked"))
    return element.indeterminate ? "mixed" : String(element.checked);
  if (name === "selected" && is(element, "option")) return String(element.selected);
  if (name === "expanded" && is(element, "summary")) return String(element.matches("details[open] > *"));
  if (name !== "level") return attr(element, `aria-${name}`);
  const implied = /^h([1-6])$/.exec(tagOf(element))?.[1] ?? (roleOf(element) === "heading" ? "2" : null);
  return attr(element, "aria-level") ?? implied;
}

/** An element that cannot have the state has it with no value, false included. */
export const hasState = (element: Element, name: string, value: string): boolean =>
  (stateOf(element, name) ?? (FALSE_BY_DEFAULT[name]?.test(roleOf(element)) ? "false" : null)) === value;

/** Null for a box that is mixed. */
export function isChecked(element: Element): boolean | null {
  const state = stateOf(element, "checked") ?? stateOf(element, "pressed");
  return state === "mixed" ? null : state === "true";
}
