// The focus and the caret.

import { isControl } from "../aria/roles";
import { clearCaches } from "../dom/cache";
import { controlKind, controlOf, isEditable, isField } from "../dom/controls";
import { html, is } from "../dom/element";
import { closest, focusedElement, holds, parentOf } from "../dom/tree";
import { isDrawnEditor } from "../widgets/fields";
import { act } from "./events";

export const hasFocus = (element: Element): boolean =>
  holds(element, focusedElement()) ||
  (isEditable(element) && isEditable(focusedElement()) && holds(focusedElement(), element));

export const focusedField = (): Element | null =>
  /^(text|password)$/.test(controlKind(focusedElement())) ? focusedElement() : null;

export function focus(element: Element): void {
  const give = (to: Element | null) => to && act(() => html(to).focus?.({ preventScroll: true }));
  const editor = closest(element, (node) => isEditable(node) && !isEditable(parentOf(node)));
  give(editor ?? controlOf(element) ?? element);
  if (!hasFocus(element) && !isField(element)) give(closest(element, isControl));
  clearCaches();
}

/** Past the setter that a framework puts on the element, so that it sees the event as a change. */
export function setValue(field: Element, value: string): void {
  const kind = is(field, "textarea") ? HTMLTextAreaElement : HTMLInputElement;
  Reflect.set(kind.prototype, "value", value, field);
}

/** Selects all of the text to replace it, or else goes to its end. */
export function placeCaret(field: Element, replace: boolean): void {
  // Its caret is not the browser's.
  if (isDrawnEditor(field)) return;
  if (!is(field, "input") && !is(field, "textarea")) {
    getSelection()?.selectAllChildren(field);
    if (!replace) getSelection()?.collapseToEnd();
  } else if (replace) field.select();
  else if (field.selectionStart !== null) field.setSelectionRange(field.value.length, field.value.length);
  else {
    // Email and number inputs have no selection API. Setting the value moves their caret to the end.
    const { value } = field;
    setValue(field, "");
    setValue(field, value);
  }
}
