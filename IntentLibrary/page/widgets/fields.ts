// Fields: the controls that take text, and the element of each that the text goes to.

import { roleOf } from "../aria/roles";
import { isEditable, isField, labelsOf, TEXT_INPUTS } from "../dom/controls";
import { attr, boxOf, dom, hasAttr, inputType, is } from "../dom/element";
import { ancestry, closest, parentOf, referencesOf, selectAll } from "../dom/tree";
import { hasRoom, isRendered } from "../dom/visibility";
import { drawnFaceOf, isConcealed, replacementOf } from "./control";

// The layers of markup between a part of a field and what holds all its parts.
const LAYERS = 4;
const FEWEST_BOXES = 3;

/** It draws its text itself, and hears the keys through a hidden textarea or an edit context. */
export const isDrawnEditor = (element: Element): boolean =>
  is(element, "textarea")
    ? isConcealed(element) && drawnFaceOf(element) !== null
    : !!(dom(element) as { editContext?: object }).editContext;

export const isEditor = (element: Element): boolean => isEditable(element) || isDrawnEditor(element);

/** Its value is a number that only its keys change. */
export const isSlider = (element: Element): boolean =>
  !isField(element) && /^(slider|spinbutton)$/.test(roleOf(element)) && hasAttr(element, "aria-valuenow");

export const isSegment = (element: Element): boolean => isEditable(element) && roleOf(element) === "spinbutton";

export const isEditorFrame = (element: Element): element is HTMLIFrameElement =>
  is(element, "iframe") && isEditable(element.contentDocument?.body ?? null);

/** The segments of a date or a time, if the element is one, or a group of nothing else. */
export function segmentsOf(element: Element): Element[] {
  if (isSegment(element)) return [element];
  const segments = roleOf(element) === "group" ? selectAll(element, "[role=spinbutton]") : [];
  const isOneField = segments.every(
    (one) => isSegment(one) && closest(one, (node) => roleOf(node) === "group") === element,
  );
  return isOneField ? segments : [];
}

/** It is kept from the keyboard and from screen readers, and only mirrors the field that takes the text. */
const isDecoy = (field: Element) => attr(field, "aria-hidden") === "true" && attr(field, "tabindex") === "-1";

const inputsIn = (scope: Element) =>
  selectAll<HTMLInputElement>(scope, "input").filter(
    (one) => TEXT_INPUTS.test(one.type) && hasRoom(one) && !isDecoy(one),
  );

const isNarrow = (input: Element) => boxOf(input).width <= 2 * boxOf(input).height;

/** A row of boxes for one character each. The first may be longer, to take a whole code from the phone. */
function isCode(boxes: HTMLInputElement[], around: Element): boolean {
  const isShort = (box: HTMLInputElement) =>
    box.maxLength === 1 ||
    (isNarrow(box) && (box.autocomplete === "one-time-code" || (box.size === 1 && roleOf(around) === "group")));
  return boxes.length >= FEWEST_BOXES && boxes.every((box, at) => isShort(box) || (!at && isNarrow(box)));
}

/** Narrow inputs that only a number tells apart. They are a code only to a step that names them all at once. */
const areAlike = (inputs: Element[]) =>
  inputs.length > FEWEST_BOXES &&
  inputs.every((one) => isNarrow(one) && !labelsOf(one).length) &&
  new Set(inputs.map((one) => attr(one, "aria-label")?.replace(/\d+/, ""))).size === 1;

/** The boxes of a one-time code, if the element is the first of them, or holds them and no other input. */
export function boxesOf(element: Element): Element[] {
  if (!is(element, "input")) {
    const inputs = inputsIn(element);
    return isCode(inputs, element) || areAlike(inputs) ? inputs : [];
  }
  if (element.maxLength !== 1 && !isNarrow(element)) return [];
  let boxes: Element[] = [];
  for (const around of ancestry(parentOf(element)).slice(0, LAYERS)) {
    const inputs = inputsIn(around).filter((one) => one.maxLength === 1 || isNarrow(one));
    const row: HTMLInputElement[] = inputs.filter(
      (one) => Math.abs(boxOf(one).top - boxOf(element).top) < boxOf(element).height / 2,
    );
    if (row[0] === element && isCode(row, around)) boxes = row;
  }
  return boxes;
}

const hasParts = (element: Element) => segmentsOf(element).length > 0 || boxesOf(element).length > 0;

/** Whether `fill` works on the element itself, and not on something in it or beside it. */
export const takesText = (element: Element): boolean =>
  isField(element)
    ? !isDecoy(element)
    : isDrawnEditor(element) || isSlider(element) || isEditorFrame(element) || hasParts(element);

/** The one editor or slider in the element, or else its one input. */
function onlyEntryIn(element: Element): Element | null {
  const inside = [element, ...selectAll(element, "input, textarea, iframe, [contenteditable], [role]")];
  const usable = inside.filter((one) => isRendered(one) && takesText(one) && !isEditable(parentOf(one)));
  const drawn = usable.filter((one) => isEditor(one) || isEditorFrame(one) || isSlider(one));
  const [only, other] = drawn.length ? drawn : usable;
  return only && !other ? only : null;
}

/** The one control in the element, if that is drawn from other things than one input, and has no label. */
function widgetIn(element: Element | null): Element | null {
  const entry = element && (hasParts(element) ? element : onlyEntryIn(element));
  const isDrawn = entry && (isEditor(entry) || isEditorFrame(entry) || isSlider(entry) || hasParts(entry));
  return isDrawn && !labelsOf(entry).length && !referencesOf(entry, "aria-labelledby").length ? entry : null;
}

/** What has taken the place of a hidden field. A field that is hidden together with its label is just hidden. */
function standInFor(hidden: Element, labels: Element[]): Element | null {
  const isEntry = (sibling: Element) => {
    const entry = onlyEntryIn(sibling);
    if (!entry || referencesOf(entry, "aria-labelledby").some((label) => !labels.includes(label))) return false;
    const isNameless = !["aria-label", "name", "id"].some((name) => attr(entry, name));
    if (isEditorFrame(entry) || isEditor(entry)) return labels.length > 0 || isEditorFrame(entry) || isNameless;
    return labels.length > 0 && isNameless && inputType(hidden) === "hidden";
  };
  const replacement = labels.length && !labels.some(hasRoom) ? null : replacementOf(hidden, isEntry);
  return replacement && onlyEntryIn(replacement);
}

/** Where the text goes for a label, a legend or a hidden field that stands for something else. */
export function entryOf(element: Element): Element {
  if (is(element, "legend")) {
    const group = parentOf(element);
    return group && hasParts(group) ? group : element;
  }
  if (is(element, "label")) {
    // A label may be tied to what HTML does not let it name.
    const [named] = element.control ? [] : referencesOf(element, "for");
    const wrapper = element.parentElement?.childElementCount === 1 ? element.parentElement : element;
    if (!named) return (element.control ? null : widgetIn(dom(wrapper).nextElementSibling)) ?? element;
    return (
      (isRendered(named) ? (takesText(named) ? named : onlyEntryIn(named)) : standInFor(named, [element])) ?? element
    );
  }
  if (!is(element, "input") && !is(element, "textarea")) return element;
  // A slider may mirror its value for the form in an input that the keyboard skips, and that it does not listen to.
  const [slider, other] =
    attr(element, "tabindex") === "-1" ? selectAll(parentOf(element) ?? element, "[role=slider]") : [];
  if (slider && !other && isSlider(slider)) return slider;
  if (!isRendered(element)) return standInFor(element, labelsOf(element)) ?? element;
  const group = isDecoy(element) ? dom(element).closest("[role=group]") : null;
  return group && segmentsOf(group).length ? group : element;
}

/** How well the element suits `fill`. Zero rules it out. */
export function fieldRank(element: Element): number {
  if (isField(element)) return 4;
  if (/^(textbox|searchbox|combobox|spinbutton|slider)$/.test(roleOf(element)) || takesText(element)) return 3;
  const isNamed = hasAttr(element, "aria-label") || hasAttr(element, "aria-labelledby");
  return entryOf(element) !== element || (isNamed && widgetIn(element)) ? 2 : 0;
}
