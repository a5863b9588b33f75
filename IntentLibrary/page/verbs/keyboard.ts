// The verbs that use the keyboard.

import { controlKind, isEditable, isField, isReadOnly } from "../dom/controls";
import { is } from "../dom/element";
import { identityOf, remember } from "../dom/identity";
import { noteCalendars } from "../fields/calendar";
import { heldText } from "../fields/editor";
import { numberOf, partOf } from "../fields/parts";
import { focus, hasFocus, placeCaret } from "../guards/focus";
import { KeyGuard } from "../guards/keys";
import { TypingGuard } from "../guards/typing";
import { ValueGuard } from "../guards/value";
import { reachOnly } from "../locate/reach";
import type { FieldKind, TypeArgs, Typing } from "../protocol";
import { hasDeferred } from "../readiness/signals";
import { boxesOf, isDrawnEditor, isEditorFrame, isSegment, isSlider, segmentsOf, takesText } from "../widgets/fields";
import type { Verb } from "./verb";

/** Returns whether the element had to be given the focus. */
function giveFocus(element: Element): boolean {
  if (hasFocus(element) && (window === top || document.hasFocus())) return false;
  focus(element);
  return true;
}

export const press: Verb<"press"> = (subject, ahead) => {
  const { element, query, options } = subject;
  const guard = () => new KeyGuard(subject, ahead);
  if (query.parts[0]?.kind === "focus" || (element === document.body && !isEditable(element)))
    return { result: null, guard };
  const reached = reachOnly(element, options);
  if (reached.outcome !== "ready") return reached;
  if (isEditorFrame(element)) return { result: identityOf(element) };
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

function kindOf(element: Element, { text, follow, isPart }: TypeArgs): FieldKind {
  if (isEditorFrame(element)) return "frame";
  if (isSlider(element)) return "slider";
  if (isSegment(element) && isPart) return "plain";
  if (segmentsOf(element).length) return "segments";
  // One character is for the box that the step names, and with `follow` the page passes the focus on.
  const isForBox = is(element, "input") && (isPart || follow || text.length < 2);
  if (!isForBox && boxesOf(element).length) return "boxes";
  return isDrawnEditor(element) ? "drawn" : isEditable(element) ? "editor" : "plain";
}

function isInRange(slider: Element, text: string): boolean {
  const [least, most] = [numberOf(slider, "aria-valuemin") ?? -Infinity, numberOf(slider, "aria-valuemax") ?? Infinity];
  return /^-?\d*\.?\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
}

function typingOf(element: Element, kind: FieldKind): Typing {
  const before = kind === "frame" ? "" : heldText(element);
  const input = is(element, "input") ? element : null;
  const parts = kind === "boxes" ? boxesOf(element) : kind === "segments" ? segmentsOf(element) : [];
  return {
    kind,
    id: remember(element),
    parts: parts.map(partOf),
    before,
    empty: !before && !input?.validity.badInput && kind !== "drawn",
    mac: navigator.platform.startsWith("Mac"),
    phone: input?.type === "tel" || /\btel\b/.test(input?.autocomplete ?? ""),
    made: null,
  };
}

export const type: Verb<"type"> = (subject, args) => {
  const { element, options } = subject;
  if (!isField(element) && !takesText(element)) return { outcome: "unsuitable" };
  // The segments of an empty date may show only while it has the focus.
  if (args.isPart && isSegment(element)) giveFocus(element);
  const reached = reachOnly(element, options);
  if (reached.outcome !== "ready") return reached;
  const kind = kindOf(element, args);
  if (controlKind(element) === "value" || !/^(plain|editor|drawn)$/.test(kind)) {
    if (isReadOnly(element)) return { outcome: "readonly" };
    const result = typingOf(element, kind);
    if (kind === "slider" && !isInRange(element, args.text)) return { outcome: "rejected", why: result.before };
    if (kind !== "plain" || !is(element, "input")) return { result };
    const [made, isKept] = sanitize(element, args.text);
    if (!isKept) return { outcome: "rejected", why: made };
    return { result: { ...result, empty: false, made }, reached, guard: () => new ValueGuard(subject) };
  }
  const isDay = is(element, "input") && /^\d{4}-\d\d-\d\d$/.test(args.text) && !args.isPart;
  if (isDay && !hasFocus(element)) noteCalendars(element);
  // The page may reset the field, or move the caret or the focus, a moment after the field gets the focus.
  if (!options.explain && giveFocus(element) && args.awaitsFocus && hasDeferred()) return { outcome: "restless" };
  // After the focus, because a field may be read-only until then to keep autofill away.
  if (isReadOnly(element)) return isDay ? { result: typingOf(element, "picker") } : { outcome: "readonly" };
  if (!hasFocus(element)) return { outcome: "unfocused" };
  // The guard does it for other fields, within the first event.
  if (isEditable(element)) placeCaret(element, args.replace);
  return { result: typingOf(element, kind), reached, guard: () => new TypingGuard(subject, args) };
};
