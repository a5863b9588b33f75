// The rows and cards that a page is made of.

import { contentOf, dom } from "../dom/element";
import { ancestry, parentOf } from "../dom/tree";

export const ROWS = "li, tr, article, [role=row], [role=listitem], [role=article]";
const MAX_ROW_TEXT = 3000;

export const isRow = (element: Element): boolean => dom(element).matches(ROWS);

export type Crowd = Map<Element, number>;

/** For each ancestor, how many of the namesakes it holds. */
export function crowdOf(namesakes: Element[]): Crowd {
  const crowd: Crowd = new Map();
  for (const element of namesakes) for (const node of ancestry(element)) crowd.set(node, (crowd.get(node) ?? 0) + 1);
  return crowd;
}

/** The widest part of the page around the element that has none of its namesakes, up to its row or card. */
export function rowOf(element: Element, crowd: Crowd): Element {
  let row = element;
  for (let next = parentOf(row); next && crowd.get(next) === 1 && !isRow(row); next = parentOf(next)) {
    if (contentOf(next).length > MAX_ROW_TEXT && contentOf(row) !== contentOf(element)) break;
    row = next;
  }
  return row;
}
