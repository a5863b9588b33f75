// The verbs that only look.

import { roleOf } from "../aria/roles";
import { isChecked } from "../aria/states";
import { isBox } from "../dom/controls";
import { attr, is } from "../dom/element";
import { fieldValue, shownText } from "../dom/text";
import { closest } from "../dom/tree";
import * as surface from "../locate/surface";
import { choicesOf } from "../widgets/choices";
import { drawnFaceOf } from "../widgets/control";
import { optionOf } from "../widgets/options";
import { isVisible } from "../widgets/shown";
import type { Verb } from "./verb";

/** What a form would send. */
function formValue(element: Element): string | string[] | null {
  if (is(element, "select") && element.multiple) return [...element.selectedOptions].map((option) => option.value);
  return isBox(element) && isChecked(element) === false ? null : fieldValue(element);
}

/** What shows beside the empty search field of a drawn select. */
function drawnChoice(element: Element): string {
  const shows = roleOf(element) === "combobox" && drawnFaceOf(element) ? choicesOf(element).drawn?.shows : null;
  return (shows ?? []).map(({ text }) => text).join(", ");
}

export const read: Verb<"read"> = ({ element }, { mode, attribute }) => {
  if (mode === "attribute") return { result: attr(element, attribute ?? "") };
  if (mode === "value") return { result: formValue(element) };
  // An option shows as a part of its select.
  if (!isVisible(closest(element, (node) => is(node, "select")) ?? element)) return { outcome: "hidden" };
  if (!is(element, "select")) return { result: shownText(element) || drawnChoice(element) };
  return { result: [...element.selectedOptions].map((option) => optionOf(option).label).join(", ") };
};

export const visible: Verb<"visible"> = ({ element }) =>
  isVisible(element) ? { result: null } : { outcome: "hidden" };
export const identify: Verb<"identify"> = () => ({ result: null });
export const outline: Verb<"outline"> = ({ element }, args) => ({ result: surface.outline(element, args) });
