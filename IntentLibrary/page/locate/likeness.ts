// How a page repeats itself, which is all that tells where a card ends when the markup does not say.

import { attr, dom, is, tagOf } from "../dom/element";
import { tidy } from "../dom/spelling";
import { ownText } from "../dom/text";
import { ancestry, elementsIn, parentOf, type Test } from "../dom/tree";
import { boxesOf, isRendered } from "../dom/visibility";

const NEIGHBOURS = 4;
// A card may be wrapped in a column and a cell of its own.
const WRAPPERS = 3;

/** The same tag, and much the same classes: all of one's, or half of each one's. */
export function lookAlike(a: Element, b: Element): boolean {
  if (tagOf(a) !== tagOf(b)) return false;
  const [mine, theirs] = [dom(a).classList, dom(b).classList];
  if (!mine.length || !theirs.length) return mine.length === theirs.length;
  const shared = [...mine].filter((name) => theirs.contains(name)).length;
  return shared === Math.min(mine.length, theirs.length) || shared * 2 >= Math.max(mine.length, theirs.length);
}

export function onOneLine(a: Element, b: Element | undefined): boolean {
  const others = b ? boxesOf(b) : [];
  return boxesOf(a).some((one) => others.some((other) => one.top < other.bottom - 1 && other.top < one.bottom - 1));
}

/** A price, a date or a time: it is not what an item is called. */
export const isFigure = (text: string): boolean =>
  /^\p{Sc}\s?\d/u.test(text) || (!/\p{L}/u.test(text) && /\p{Sc}|\d[.,:/]\d/u.test(text));

export function wordsOf(element: Element): string {
  const typed = is(element, "input") && element.type === "text" ? element.value : null;
  const text = typed ?? (is(element, "img") ? (attr(element, "alt") ?? "") : ownText(element));
  return /[\p{L}\p{N}]/u.test(text) ? tidy(text) : "";
}

/** The elements that show words of their own, in order. */
export function* wordedIn(box: Element, skip?: Test): Generator<Element, undefined> {
  if (skip?.(box) || is(box, "select") || !isRendered(box)) return;
  if (wordsOf(box)) yield box;
  for (const child of elementsIn(box)) yield* wordedIn(child, skip);
}

export function hasWords(box: Element, test: Test = () => true, skip?: Test): boolean {
  for (const element of wordedIn(box, skip)) if (test(element)) return true;
  return false;
}

export function neighboursOf(element: Element): Element[] {
  return (["previousElementSibling", "nextElementSibling"] as const).flatMap((way) => {
    const found = [];
    for (let node = dom(element)[way]; node && found.length < NEIGHBOURS; node = dom(node)[way]) found.push(node);
    return found;
  });
}

/** Another item of a series. It gives what it has where our own item has `element`. */
export type Peer = (element: Element) => Element | undefined;

/** The boxes beside `whole`, or beside what wraps it, that have a title in the same place. */
export function peersOf(whole: Element, title: Element): Peer[] {
  const alikeIn = (box: Element | null | undefined, model: Element) =>
    box ? elementsIn(box).filter((one) => lookAlike(one, model)) : [];
  const stepDown = (box: Element | undefined, step: Element) =>
    alikeIn(box, step)[alikeIn(parentOf(step), step).indexOf(step)];
  for (const unit of ancestry(whole).slice(0, WRAPPERS)) {
    const peers = neighboursOf(unit)
      .filter((other) => tagOf(other) === tagOf(unit))
      .map(
        (other): Peer =>
          (element) =>
            ancestry(element, unit).reduceRight(stepDown, other),
      )
      .filter((peer) => peer(title));
    if (peers.length) return peers;
  }
  return [];
}

export const countAlike = (box: Element | undefined, model: Element): number =>
  box ? elementsIn(box).reduce((sum, child) => sum + countAlike(child, model), Number(lookAlike(box, model))) : 0;

/** Whether an item with another title has the same words in the same place, numbers aside, as with "from 9 €". */
export function isRepeated(element: Element, title: Element, peers: Peer[]): boolean {
  const said = (one?: Element) => (one ? wordsOf(one) : "");
  const shape = (one?: Element) => said(one).replace(/\d+/g, "0");
  const repeats = (peer: Peer) => said(peer(title)) !== said(title) && shape(peer(element)) === shape(element);
  return shape(element) !== shape(title) && peers.some(repeats);
}
