// The verbs that use the keyboard.

import { controlKind, isEditable, isField, isReadOnly } from "../dom/controls";
import { is } from "../dom/element";
import { fieldValue } from "../dom/text";
import { focus, hasFocus, placeCaret } from "../guards/focus";
import { KeyGuard } from "../guards/keys";
import { TypingGuard } from "../guards/typing";
import { ValueGuard } from "../guards/value";
import { reachOnly } from "../locate/reach";
import { hasDeferred } from "../readiness/signals";
import type { Verb } from "./verb";

/** Returns whether the element had to be given the focus. */
function giveFocus(element: Element): boolean {
  if (hasFocus(element) && (window === top || document.hasFocus())) return false;
  focus(element);
  return true;
}

export const press: Verb<"press"> = (subject, modifiers) => {
  const { element, query, options } = subject;
  const guard = () => new KeyGuard(subject, modifiers);
  if (query.parts[0]?.kind === "focus" || element === document.body) return { result: null, guard };
  const reached = reachOnly(element, options);
  if (reached.outcome !== "ready") return reached;
  const arriving = !hasFocus(element);
  if (!options.explain) giveFocus(element);
  if (!hasFocus(element)) return { outcome: "unfocused" };
  // focus() leaves the caret at the start, where Backspace would do nothing.
  if (arriving && /^(text|password|editor)$/.test(controlKind(element))) placeCaret(element, false);
  return { result: null, reached, guard };
};

/** What the input would make of the text, without touching it, and whether that is only another spelling. */
function sanitize(input: HTMLInputElement, text: string): [string, boolean] {
  const twin = input.cloneNode() as HTMLInputElement;
  twin.value = text;
  const made = twin.value;
  // A date or time is only respelled, but a range or a colour is replaced by the nearest that is allowed.
  if (input.type === "range") return [made, text !== "" && Number(made) === Number(text)];
  return [made, input.type === "color" ? made === text.toLowerCase() : made !== "" || text === ""];
}

export const type: Verb<"type"> = (subject, args) => {
  const { element, options } = subject;
  if (!isField(element)) return { outcome: "unsuitable" };
  const reached = reachOnly(element, options);
  if (reached.outcome !== "ready") return reached;
  const mac = navigator.platform.startsWith("Mac");
  if (is(element, "input") && controlKind(element) === "value") {
    if (isReadOnly(element)) return { outcome: "readonly" };
    const [made, isKept] = sanitize(element, args.text);
    if (!isKept) return { outcome: "rejected", why: made };
    return {
      result: { before: element.value, empty: false, mac, made },
      reached,
      guard: () => new ValueGuard(subject),
    };
  }
  // The page may reset the field, or move the caret or the focus, a moment after the field gets the focus.
  if (!options.explain && giveFocus(element) && args.awaitsFocus && hasDeferred()) return { outcome: "restless" };
  // After the focus, because a field may be read-only until then to keep autofill away.
  if (isReadOnly(element)) return { outcome: "readonly" };
  if (!hasFocus(element)) return { outcome: "unfocused" };
  // The guard does it for other fields, within the first event.
  if (isEditable(element)) placeCaret(element, args.replace);
  const before = fieldValue(element);
  const empty = !before && !(is(element, "input") && element.validity.badInput);
  return { result: { before, empty, mac, made: null }, reached, guard: () => new TypingGuard(subject, args) };
};
