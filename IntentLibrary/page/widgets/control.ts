// The model of a control, whatever draws it. It has four parts, found by roles and geometry:
// - its holder, the element that has the value or the role. The rest of the runtime passes this one around.
// - its label: a name (aria/names.ts), or a caption beside it (captions.ts).
// - its faces, which a person sees and clicks.
// - its popup (popup.ts).

import { labelTexts } from "../aria/describe";
import { CHECKABLE, isControl, roleOf, showsItself } from "../aria/roles";
import { cachedBy } from "../dom/cache";
import { isBox, labelsOf } from "../dom/controls";
import { attr, boxOf, dom, hasAttr, is, tagOf } from "../dom/element";
import { loose, tidy } from "../dom/spelling";
import { fieldValue, textOf } from "../dom/text";
import { ancestry, elementsIn, holds, parentOf, referencesOf, selectAll } from "../dom/tree";
import { hasRoom, ignoresPointer, isRendered, isSpeck } from "../dom/visibility";

export const HOLDERS = `input:not([type=hidden]), select, textarea, [contenteditable], [aria-haspopup], [aria-checked],
  [role=combobox], [role=listbox], [role=textbox], [role=searchbox], [role=spinbutton], [role=slider], [role=checkbox],
  [role=radio], [role=switch]`;
// How far the frame of a control may reach above and below its input, in pixels.
const PADDING = 20;
// The layers of markup that a control may have around its input.
export const LAYERS = 5;
// What is no higher than this is one line of a form.
const LINE = 64;

export const isCheckable = (element: Element): boolean =>
  CHECKABLE.test(roleOf(element)) || hasAttr(element, "aria-pressed") || hasAttr(element, "aria-checked");

export const opensPopup = (element: Element): boolean =>
  attr(element, "role") === "combobox" || (attr(element, "aria-haspopup") ?? "false") !== "false";

/** How surely the element offers options. One is for what only might. */
export function selectRank(element: Element): number {
  const role = roleOf(element);
  return role === "combobox" ? 5 : opensPopup(element) ? 4 : role === "listbox" ? 3 : 1;
}

const isClear = (element: Element) => getComputedStyle(element).opacity === "0";

/** Too thin to see. */
function isSliver(element: Element): boolean {
  const { width, height } = boxOf(element);
  return Math.min(width, height) <= 2 || isSpeck(element);
}

/** A wrapper that is there to keep its content out of sight, and not a part of the page that is closed or fading. */
const conceals = (wrapper: Element) =>
  getComputedStyle(wrapper).position === "absolute" && (isClear(wrapper) || isSpeck(wrapper));

/** Whether the holder is kept from the eye, so that something else must show its value. */
export function isConcealed(holder: Element): boolean {
  const wrapper = parentOf(holder);
  return !isRendered(holder) || isSliver(holder) || isClear(holder) || (!!wrapper && conceals(wrapper));
}

/** Whether the box holds no control but the holder's own parts. */
function isOnlyFor(holder: Element, box: Element): boolean {
  if (/^(html|body|form|dialog)$/.test(tagOf(box))) return false;
  const isPart = (other: Element) =>
    holds(other, holder) || holds(holder, other) || isConcealed(other) || !dom(other).matches(RIVALS);
  return selectAll(box, HOLDERS).every(isPart);
}

// An arrow or a list beside an input is a part of its control. These are controls of their own.
const RIVALS =
  "input, select, textarea:not([aria-hidden=true]), [contenteditable], [role=combobox], [role=textbox], [aria-checked]";

/** The smallest box that shows around a concealed holder. */
function boxAround(holder: Element): Element | null {
  const shows = (node: Element) => hasRoom(node) && !isSliver(node) && !conceals(node);
  const box = ancestry(parentOf(holder)).slice(0, LAYERS).find(shows);
  return box && isOnlyFor(holder, box) ? box : null;
}

function overlaps(one: DOMRect, other: DOMRect): boolean {
  return one.left <= other.right && one.right >= other.left && one.top <= other.bottom && one.bottom >= other.top;
}

function isOutlined(element: Element): boolean {
  const { borderBottomWidth, boxShadow } = getComputedStyle(element);
  return borderBottomWidth !== "0px" || boxShadow !== "none";
}

/** The box that an input shares with what is chosen: it has the outline, wraps chips, or has words over the input. */
function frameAround(holder: Element): Element | null {
  const own = boxOf(holder);
  const liesOver = (part: Element) => {
    const { left, right, top, bottom } = boxOf(part);
    const [x, y] = [own.left + own.width / 2, own.top + own.height / 2];
    return left <= x && x <= right && top <= y && y <= bottom && !holds(part, holder) && textOf(part) !== "";
  };
  for (const node of ancestry(parentOf(holder)).slice(0, LAYERS)) {
    const wraps = getComputedStyle(node).flexWrap === "wrap" && elementsIn(node).filter(hasRoom).length > 1;
    const isClose = wraps || boxOf(node).height <= Math.max(LINE, own.height + 2 * PADDING);
    if (!isClose || !isOnlyFor(holder, node)) break;
    if (!hasRoom(node) || isSliver(node) || conceals(node)) continue;
    const isOwnFrame = isOutlined(holder) && !isConcealed(holder);
    if (elementsIn(node).some(liesOver) || (!isOwnFrame && (wraps || isOutlined(node)))) return node;
    if (isOwnFrame) break;
  }
  return null;
}

/** Words that lie within an empty field's box, beside it in the markup, and that are all the name that it has. */
export function isPlaceholderOf(field: Element, part: Element): boolean {
  const [own, box, words] = [boxOf(field), boxOf(part), loose(textOf(part))];
  const isWithin = box.width <= own.width + PADDING && box.height <= own.height + PADDING;
  const isNamed = labelTexts(field).every((name) => loose(name) === words);
  return isWithin && !!words && isNamed && !isControl(part) && !fieldValue(field) && holds(parentOf(field), part);
}

/** What is drawn beside a hidden element in its place: a sibling that passes `test`, and that no other label names. */
export function replacementOf(hidden: Element, test: (sibling: Element) => boolean): Element | null {
  const parent = parentOf(hidden);
  const siblings = parent ? elementsIn(parent).filter((one) => one === hidden || hasRoom(one)) : [];
  const at = siblings.indexOf(hidden);
  const own = labelsOf(hidden);
  const isAnothers = (sibling: Element) =>
    [sibling, ...selectAll(sibling, HOLDERS)].some((one) => labelsOf(one).some((label) => !own.includes(label)));
  const fits = (one?: Element) => one && !is(one, "label") && !is(one, "select") && !isAnothers(one) && test(one);
  return [siblings[at + 1], siblings[at - 1]].find(fits) ?? null;
}

/** The box that stands for a hidden select: a combobox with no other name, or what takes clicks and shows the choice. */
function boxForSelect(select: HTMLSelectElement): Element | null {
  const isCombobox = (one: Element) => attr(one, "role") === "combobox" || attr(one, "aria-haspopup") === "listbox";
  const chosen = tidy(select.selectedOptions[0]?.label ?? "");
  const names = [chosen, ...labelTexts(select)].map(loose);
  const standsIn = (box: Element, part: Element) => {
    if (!hasRoom(part)) return false;
    if (isCombobox(part)) {
      const isInside = referencesOf(part, "aria-labelledby").some((source) => holds(box, source));
      return isInside || labelTexts(part).every((name) => names.some((own) => own && loose(name).includes(own)));
    }
    if (!showsItself(part) && !opensPopup(part)) return false;
    return chosen ? textOf(part).startsWith(chosen) : !isControl(part) && selectAll(box, "input, ul").length > 0;
  };
  const wrapper = ancestry(parentOf(select))
    .slice(0, 2)
    .find((node) => opensPopup(node) && hasRoom(node));
  return wrapper ?? replacementOf(select, (box) => [box, ...selectAll(box, "*")].some((part) => standsIn(box, part)));
}

const drawnFace = cachedBy((holder: Element): Element | null => {
  if (is(holder, "select")) {
    // A transparent select is still what a person uses, if it takes the clicks on what is drawn under it.
    const isIdle = isClear(holder) && (ignoresPointer(holder) || dom(holder).matches("[hidden], [aria-hidden=true]"));
    return !isRendered(holder) || isSliver(holder) || isIdle ? boxForSelect(holder) : null;
  }
  if (isBox(holder)) {
    const box = isConcealed(holder) && !labelsOf(holder).some(hasRoom) ? boxAround(holder) : null;
    // A click on the box has to reach the input, which one that is not rendered cannot count on.
    return box && boxOf(box).height <= LINE && (isRendered(holder) || showsItself(box)) ? box : null;
  }
  if (!isRendered(holder)) return null;
  const isPassedBy = opensPopup(holder) && ignoresPointer(holder) && !ignoresPointer(parentOf(holder) ?? holder);
  const box = isPassedBy || isConcealed(holder) ? boxAround(holder) : null;
  if (opensPopup(holder)) return frameAround(holder) ?? box;
  // An editor keeps its input under the text that it draws.
  return box && (roleOf(holder) === "slider" || overlaps(boxOf(holder), boxOf(box))) ? box : null;
});

/** What is drawn for the holder, around it or in its place, if it does not show its value by itself. */
export function drawnFaceOf(holder: Element): Element | null {
  const mayHaveOne = /^(input|select|textarea)$/.test(tagOf(holder)) || attr(holder, "role") === "textbox";
  const face = mayHaveOne ? drawnFace(holder) : null;
  return face === holder ? null : face;
}

/** What a person can see and click to use the element, the best first. */
export function facesOf(element: Element): Element[] {
  const drawn = drawnFaceOf(element);
  if (isBox(element)) return [element, ...labelsOf(element), ...(drawn ? [drawn] : [])];
  if (!drawn) return [element];
  return is(element, "select") || isSliver(element) ? [drawn] : [element, drawn];
}
