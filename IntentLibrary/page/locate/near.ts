// near=: the matches that are closest in the tree to an anchor.

import { append } from "../dom/cache";
import { dom, tagOf } from "../dom/element";
import { tidy } from "../dom/spelling";
import { ownText, textOf } from "../dom/text";
import { ancestry, closest, elementsIn, holds, parentOf } from "../dom/tree";
import { isShown } from "../dom/visibility";
import { isRow } from "./items";

function lookAlike(a: Element, b: Element): boolean {
  const [mine, theirs] = [[...dom(a).classList], [...dom(b).classList]];
  return tagOf(a) === tagOf(b) && (mine.length + theirs.length === 0 || mine.some((name) => theirs.includes(name)));
}

/** Whether the match is in a row of its own beside the anchor's row, as when that row has lost its button. */
function inAnotherRow(anchor: Element, match: Element, common: Element, below: Map<Element, Element[]>): boolean {
  const [mine, ...steps] = ancestry(anchor, common).reverse();
  const theirs = ancestry(match, common).at(-1);
  if (!mine || !theirs) return false;
  if (isRow(mine) && isRow(theirs)) return true;
  if (!lookAlike(mine, theirs) || theirs === match || isRow(common)) return false;
  // The two are cells of one row if the rows beside it have a match in the same cell, and never in the anchor's.
  const rows = elementsIn(parentOf(common) ?? common).filter(
    (row) => row !== common && below.has(row) && lookAlike(row, common),
  );
  const hasMatchAt = (cell: Element) =>
    rows.some((row) => below.has(elementsIn(row)[elementsIn(common).indexOf(cell)] as Element));
  if (hasMatchAt(theirs) && !hasMatchAt(mine)) return false;
  // They are rows themselves if the other has words in the anchor's place.
  let twin: Element | undefined = theirs;
  for (const step of steps) {
    twin = elementsIn(twin).find((child) => lookAlike(child, step) && !holds(child, match));
    if (!twin) return false;
  }
  const caption = twin === theirs ? ownText(twin) : textOf(twin);
  return /\p{L}/u.test(textOf(anchor)) ? /\p{L}/u.test(caption) : tidy(caption) !== "";
}

export function nearestTo(anchors: Element[], matches: Element[]): { nearest: Element[]; distance: number } {
  const below = new Map<Element, Element[]>();
  for (const match of matches) for (const node of ancestry(match)) append(below, node, match);
  const distances = new Map<Element, number>();
  for (const anchor of anchors) {
    const common = closest(anchor, (node) => below.has(node));
    if (!common) continue;
    const held = below.get(common) ?? [];
    const beside = held.filter((match) => !inAnotherRow(anchor, match, common, below));
    const shown = beside.length > 1 ? beside.filter(isShown) : beside;
    for (const match of shown.length ? shown : beside) {
      // Two anchors that each have a match to themselves are a tie, however deep each lies in its row.
      const steps = ancestry(anchor, common).length * 1000 + ancestry(match, common).length + 1;
      distances.set(match, Math.min(held.length === 1 ? 0 : steps, distances.get(match) ?? Infinity));
    }
  }
  const distance = [...distances.values()].reduce((a, b) => Math.min(a, b), Infinity);
  return { nearest: matches.filter((match) => distances.get(match) === distance), distance };
}
