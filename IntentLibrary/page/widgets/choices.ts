// What a select offers and what it holds, whether it is native or drawn.

import { roleOf } from "../aria/roles";
import { isField } from "../dom/controls";
import { attr, boxOf, dom, is, tagOf } from "../dom/element";
import { remember } from "../dom/identity";
import { tidy } from "../dom/spelling";
import { fieldValue, textOf } from "../dom/text";
import { ancestry, descendantsOf, elementsIn, holds, NOT_CONTENT } from "../dom/tree";
import { hasRoom, isRendered, isSpeck } from "../dom/visibility";
import type { Choices, ScrollOptionsArgs } from "../protocol";
import { Turn } from "../readiness/turn";
import { drawnFaceOf } from "./control";
import { allowsSeveral, hasOwnWords, optionOf } from "./options";
import { faceOf, isOnFace, isStandingList, popupOf, scrollerOf, searchFieldOf } from "./popup";
import { isShown } from "./shown";

// The list has been scrolled, and has yet to have its frame.
let scrolling: Turn | null = null;

const isCross = (element: Element) => /^[×✕✖xX]$/.test(textOf(element));
const isAction = (element: Element) => is(element, "button") || isCross(element);

/** The elements on the face that each have one text: a value, a placeholder or a chip's label. */
function wordsOn(face: Element, lists: Element[]): Element[] {
  const visit = (part: Element): Element[] => {
    const isApart =
      NOT_CONTENT.has(part.localName) || /^(label|legend|select)$/.test(tagOf(part)) || lists.includes(part);
    if (part !== face && (isApart || !isRendered(part) || (hasRoom(part) && isSpeck(part)))) return [];
    return hasOwnWords(part) ? [part] : elementsIn(part).flatMap(visit);
  };
  return visit(face).filter(
    (part) =>
      part === face ||
      (isOnFace(part, face) && !(isCross(part) && !is(face, "button") && textOf(part) !== textOf(face))),
  );
}

function isFilled(element: Element): boolean {
  const { backgroundColor, borderTopWidth } = getComputedStyle(element);
  return (
    backgroundColor !== "rgba(0, 0, 0, 0)" ||
    borderTopWidth !== "0px" ||
    !!dom(element).querySelector(":scope > [aria-hidden], :scope > button")
  );
}

/** A chip is a small box on the face with one text, and a button or an icon that removes it. */
function removerOf(words: Element, all: Element[], face: Element): Element | undefined {
  const isOwn = (node: Element) =>
    boxOf(node).width < boxOf(face).width * 0.8 && all.every((other) => other === words || !holds(node, other));
  const chip = ancestry(words, face).filter(isOwn).findLast(isFilled);
  const parts = chip ? descendantsOf(chip).filter((part) => hasRoom(part) && !holds(part, words)) : [];
  const isIcon = (part: Element) => /^(svg|i)$/.test(tagOf(part)) && boxOf(part).left >= boxOf(words).left + 1;
  return parts.find((part) => isAction(part) || roleOf(part) === "button") ?? parts.findLast(isIcon);
}

/** Whether options may come into being above and below those that are there. */
function reachOf(holder: Element, options: Element[]): { above: boolean; below: boolean; moving: boolean } {
  const scroller = options[0] && scrollerOf(holder, options[0]);
  if (!scroller) return { above: false, below: false, moving: false };
  const [view, { scrollTop, scrollHeight, clientHeight }] = [boxOf(scroller), dom(scroller)];
  const isDrawn = options.some((option) => boxOf(option).bottom > view.top && boxOf(option).top < view.bottom);
  if (!scrolling?.isAwaited("frame")) scrolling = null;
  return { above: scrollTop > 0, below: scrollTop + clientHeight < scrollHeight - 2, moving: !!scrolling || !isDrawn };
}

/** `wasDrawn` tells that the step has found a face for the holder, which may have gone since. */
export function choicesOf(holder: Element, wasDrawn = false): Choices {
  const native = is(holder, "select") ? [...holder.options].map(optionOf) : null;
  const multiple = is(holder, "select") && holder.multiple;
  if (native && !wasDrawn && !drawnFaceOf(holder)) return { options: native, multiple };
  const [face, popup] = [faceOf(holder), popupOf(holder)];
  const words = isStandingList(holder) ? [] : wordsOn(face, popup.lists);
  const shows = words.map((part) => {
    const remover = removerOf(part, words, face);
    const isAside = (node: Element) =>
      !isRendered(node) ||
      isAction(node) ||
      node === remover ||
      popup.lists.includes(node) ||
      attr(node, "aria-hidden") === "true";
    return { text: textOf(part, isAside), remover: remover ? remember(remover) : null };
  });
  const field = [holder, ...descendantsOf(face)].find(
    (part) => isField(part) && isRendered(part) && attr(part, "aria-hidden") !== "true",
  );
  const search = searchFieldOf(holder, popup);
  return {
    options: popup.options.map(optionOf),
    multiple: multiple || (!!popup.options[0] && allowsSeveral(popup.options[0])),
    drawn: {
      owner: remember(holder),
      shown: isShown(holder),
      open: popup.open,
      standing: isStandingList(holder),
      shows: shows.filter(({ text }) => text),
      value: field ? tidy(fieldValue(field)) : "",
      native,
      search: search ? remember(search) : null,
      ...reachOf(holder, popup.options),
    },
  };
}

/** Scrolls the list to its top, or until the option with this label is there. */
export function scrollOptions(holder: Element, { past }: ScrollOptionsArgs): void {
  const { options } = popupOf(holder);
  const scroller = options[0] && scrollerOf(holder, options[0]);
  const last = options.findLast((option) => optionOf(option).label === past);
  if (!scroller || (past !== null && !last)) return;
  const top = last ? dom(scroller).scrollTop + boxOf(last).top - boxOf(scroller).top : 0;
  dom(scroller).scrollTo({ top, behavior: "instant" });
  scrolling = new Turn();
  scrolling.isAwaited("frame");
}
