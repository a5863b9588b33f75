// The popup of a control: what the control names, or else what has appeared since it was opened.

import { isNamedByAuthor, roleOf } from "../aria/roles";
import { once } from "../dom/cache";
import { isField, isReadOnly } from "../dom/controls";
import { attr, boxOf, dom, hasAttr, is } from "../dom/element";
import {
  ancestry,
  byAttribute,
  closest,
  descendantsOf,
  focusedElement,
  holds,
  idsIn,
  NOT_CONTENT,
  parentOf,
  referencesOf,
  selectAll,
} from "../dom/tree";
import { hasRoom, isFolded, isMoving, isRendered } from "../dom/visibility";
import { drawnFaceOf, LAYERS, opensPopup } from "./control";
import { hasOptionRole, hasOwnWords, lineOf } from "./options";

// How far from its control a popup may lie, in pixels.
const GAP = 24;
const NO_OPTION = /^(alert|status|tooltip|progressbar)$/;

export interface Popup {
  open: boolean;
  options: Element[];
  /** The elements that hold the options, or will. */
  lists: Element[];
}

// What showed before the control was opened.
let before: WeakSet<Element> | null = null;
// The controls that have been seen to say when they are open.
const announcing = once(() => new WeakSet<Element>());

export const faceOf = (holder: Element): Element => drawnFaceOf(holder) ?? holder;
const shows = (element: Element) => hasRoom(element) && !isFolded(element);

/** The parts of the control that may speak of its popup. */
function openersOf(holder: Element): Element[] {
  const face = faceOf(holder);
  const around = ancestry(parentOf(holder))
    .slice(0, LAYERS)
    .filter((node) => attr(node, "role") === "combobox");
  const parts = [face, ...descendantsOf(face)].filter((part) => opensPopup(part) || hasAttr(part, "aria-expanded"));
  return [...new Set([holder, ...parts, ...around])];
}

function expandedState(holder: Element): boolean | null {
  const states = openersOf(holder).map((opener) => attr(opener, "aria-expanded"));
  return states.includes("true") || (states.includes("false") ? false : null);
}

/** A list that is always there, with no face of its own. */
export const isStandingList = (holder: Element): boolean =>
  roleOf(holder) === "listbox" && !is(holder, "select") && !hasAttr(holder, "aria-expanded");

function namedLists(holder: Element): Element[] {
  if (isStandingList(holder)) return [holder];
  const face = faceOf(holder);
  const named = (opener: Element, name: string) => {
    const near = referencesOf(opener, name);
    return near.length ? near : idsIn(opener, name).flatMap((id) => byAttribute(document, "id", id));
  };
  const lists = openersOf(holder).flatMap((opener) => [
    ...named(opener, "aria-controls"),
    ...named(opener, "aria-owns"),
  ]);
  // Some controls name the part of their face that shows the choice.
  return [...new Set(lists)].filter(
    (list) => !holds(list, holder) && (!holds(face, list) || /listbox|menu/.test(roleOf(list))),
  );
}

const withWords = (elements: Element[]) =>
  elements.filter((one) => !NOT_CONTENT.has(one.localName) && hasOwnWords(one) && shows(one));

function linesAmong(words: Element[], isInPopup: (element: Element) => boolean): Element[] {
  const said = words.filter((one) => !closest(one, (node) => isInPopup(node) && NO_OPTION.test(roleOf(node))));
  const lines = new Set(said.map((one) => lineOf(one, isInPopup)));
  return [...lines].filter((line) => !closest(parentOf(line), (node) => lines.has(node)));
}

function optionsIn(list: Element, holder: Element): Element[] {
  const declared = descendantsOf(list).filter(hasOptionRole);
  if (declared.some(shows) || !isRendered(list)) return declared.filter(shows);
  // A list with no room is for screen readers, and the options that a person sees lie beside it.
  const drawn = hasRoom(list) ? !declared.length && list : declared.length > 0 && parentOf(list);
  if (!drawn || holds(drawn, holder)) return [];
  return linesAmong(withWords(descendantsOf(drawn)), (node) => node !== drawn && holds(drawn, node));
}

/** To be called just before the control is opened, or with null if it was open already. */
export function noteWhatShows(holder: Element | null): void {
  before = null;
  if (!holder || namedLists(holder).length) return;
  // What is fading out is about to be gone.
  const ending = document
    .getAnimations()
    .filter((one) => one.playState === "running" && Number.isFinite(one.effect?.getComputedTiming().endTime));
  const fading = new Set(ending.map(({ effect }) => (effect as KeyframeEffect | null)?.target));
  const isThere = (one: Element) =>
    isOpaque(one) && !(fading.size && closest(one, (node) => fading.has(node) && !holds(node, holder)));
  before = new WeakSet(selectAll(document, "*").filter((one) => isThere(one) && (!hasOwnWords(one) || !isFolded(one))));
}

const isOpaque = (element: Element) =>
  dom(element).checkVisibility({ visibilityProperty: true, opacityProperty: true });
const isNew = (element: Element) => !!before && !before.has(element) && isOpaque(element);
const listAround = (option: Element) => closest(option, (node) => /^(listbox|menu|tree)$/.test(roleOf(node)));

/** Where the control does not name its popup. */
function unnamedOptions(holder: Element, expanded: boolean | null): Element[] {
  if (expanded === false && !before) return [];
  const face = faceOf(holder);
  const own = boxOf(face);
  const isInColumn = (box: DOMRect) => box.left < own.right + GAP && box.right > own.left - GAP;
  const touches = (list: Element | null) => {
    if (!list || isNamedByAuthor(list)) return false;
    const box = boxOf(list);
    return isInColumn(box) && box.top < own.bottom + GAP && box.bottom > own.top - GAP;
  };
  const declared = selectAll(document, "[role]").filter(
    (one) => hasOptionRole(one) && shows(one) && !isOnFace(one, face),
  );
  const fresh = declared.filter(isNew);
  if (fresh.length) return fresh;
  // Suggestions may show already, for what an earlier step has typed.
  const isActive = expanded ?? holds(face, focusedElement());
  const beside = isActive ? declared.filter((one) => touches(listAround(one))) : [];
  if (beside.length) return beside;
  if (!before) return expanded ? declared.filter((one) => roleOf(one) === "option") : [];
  const words = withWords(selectAll(document, "*").filter(isNew)).filter((one) => !isOnFace(one, face));
  return linesAmong(words, (node) => !holds(node, face)).filter((line) => isInColumn(boxOf(line)));
}

/** A popup may be inside the face in the markup, but not on the screen. */
export function isOnFace(element: Element, face: Element): boolean {
  const [{ top, bottom }, own] = [boxOf(element), boxOf(face)];
  return holds(face, element) && (top + bottom) / 2 >= own.top && (top + bottom) / 2 <= own.bottom;
}

const isLayer = (node: Element) => /^(absolute|fixed)$/.test(getComputedStyle(node).position);

export function popupOf(holder: Element): Popup {
  const [named, expanded] = [namedLists(holder), expandedState(holder)];
  const found = named.length ? named.flatMap((list) => optionsIn(list, holder)) : unnamedOptions(holder, expanded);
  // A control that says it is closed may have a popup that is still fading, or may never say anything else.
  const isClosing = () => announcing().has(holder) || (!!found[0] && isMoving(found[0]));
  if (expanded) announcing().add(holder);
  const options = expanded === false && isClosing() ? [] : [...new Set(found)];
  const lists = named.length
    ? named
    : options.slice(0, 1).map((option) => listAround(option) ?? parentOf(option) ?? option);
  return { open: isStandingList(holder) || expanded === true || options.length > 0, options, lists };
}

/** The field that filters the options: the control itself, or a field on its face or in its popup. */
export function searchFieldOf(holder: Element, { lists }: Popup): Element | undefined {
  const layers = lists.flatMap((list) => closest(list, isLayer) ?? list).filter((layer) => !holds(layer, holder));
  const fields = [faceOf(holder), ...layers].flatMap((part) => selectAll(part, "input"));
  const takesSearch = (field: Element) =>
    isField(field) &&
    isRendered(field) &&
    !isReadOnly(field) &&
    attr(field, "inputmode") !== "none" &&
    attr(field, "aria-hidden") !== "true";
  return [holder, ...fields, ...[focusedElement()].filter(isNew)].find(takesSearch);
}

/** What scrolls the options. A virtual list may hide its overflow and scroll by script. */
export function scrollerOf(holder: Element, option: Element): Element | null {
  const scrolls = (node: Element) =>
    dom(node).scrollHeight > dom(node).clientHeight + 2 && !/^(visible|clip)$/.test(getComputedStyle(node).overflowY);
  const isOwn = (node: Element) => (node === holder ? isStandingList(holder) : !holds(node, holder));
  return ancestry(parentOf(option)).find((node) => isOwn(node) && scrolls(node)) ?? null;
}
