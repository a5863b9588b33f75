// How a page repeats itself, which is all that tells where a card ends when the markup does not say.

import { attr, dom, is, tagOf } from "../dom/element";
import { tidy } from "../dom/spelling";
import { ownText } from "../dom/text";
import { ancestry, elementsIn, parentOf, type Test } from "../dom/tree";
import { boxesOf, isRendered } from "../dom/visibility";

const NEIGHBOURS = 4;
// A card may be wrapped in a column and a cell of its own.
const WRAPPERS = 3;

/** The same tag, with a class in common or none at all. */
export function lookAlike(a: Element, b: Element): boolean {
  if (tagOf(a) !== tagOf(b)) return false;
  const [mine, theirs] = [dom(a).classList, dom(b).classList];
  return mine.length + theirs.length === 0 || [...mine].some((name) => theirs.contains(name));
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

/** What is in `peer` where `element` is in `unit`. */
function counterpart(element: Element, unit: Element, peer: Element): Element | undefined {
  return ancestry(element, unit).reduceRight<Element | undefined>((parent, step) => {
    const alikeIn = (box?: Element | null) => (box ? elementsIn(box).filter((one) => lookAlike(one, step)) : []);
    return alikeIn(parent)[alikeIn(parentOf(step)).indexOf(step)];
  }, peer);
}

/**
 * Whether `whole` is one of a series, and `part` only a part of it: the others have all of `landmarks` in the same
 * places, and none has something like `match` in its own `part`.
 */
export function isOneOfSeries(whole: Element, part: Element, landmarks: Element[], match: Element): boolean {
  const likeMatch = (box: Element): number =>
    elementsIn(box).reduce((sum, child) => sum + likeMatch(child), Number(lookAlike(box, match)));
  for (const unit of ancestry(whole).slice(0, WRAPPERS)) {
    const parts = neighboursOf(unit)
      .filter((peer) => tagOf(peer) === tagOf(unit) && landmarks.every((one) => counterpart(one, unit, peer)))
      .flatMap((peer) => counterpart(part, unit, peer) ?? []);
    if (parts.length) return parts.every((other) => likeMatch(other) <= likeMatch(part));
  }
  return false;
}
