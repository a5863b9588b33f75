// The items that a page declares: rows, list items, fieldsets, definitions, lines of a grid and headings' sections.

import { stateOf } from "../aria/states";
import { append, cachedBy } from "../dom/cache";
import { attr, contentOf, dom, is } from "../dom/element";
import { textOf } from "../dom/text";
import { ancestry, closest, elementsIn, holds, hostOf, parentOf, rootOf, selectAll } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { isFigure, onOneLine } from "./likeness";

const TABLE_ROWS = "tr, [role=row]";
export const ROWS = `${TABLE_ROWS}, li, article, [role=listitem], [role=treeitem], [role=article]`;
const ITEMS = `${ROWS}, fieldset, [role=group][aria-labelledby], details, dialog, [role$=dialog], dl > div`;
const HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading]";
const MAX_COLUMNS = 200;
const MAX_ROW_TEXT = 3000;

export const isTableRow = (element: Element): boolean => dom(element).matches(TABLE_ROWS);
export const isRow = (element: Element): boolean => dom(element).matches(ROWS);
export const isItem = (element: Element): boolean => dom(element).matches(ITEMS);
export const isHeading = (element: Element): boolean => dom(element).matches(HEADINGS);

/** The parts of the element's table row that lie outside it: pinned columns, and the rows or cells that span. */
export function restOfRow(row: Element, element: Element): Element[] {
  const index = attr(row, "aria-rowindex");
  const gridOf = (node: Element) =>
    closest(node, (one) => /^(grid|treegrid|table)$/.test(attr(one, "role") ?? "")) ?? dom(node).closest("table");
  const grid = index && gridOf(row);
  const pinned = grid ? selectAll(grid, `[aria-rowindex="${CSS.escape(index)}"]`) : [];
  const rest = pinned.filter((one) => one !== row && gridOf(one) === grid);
  if (!is(row, "tr") || !row.parentElement) return rest;
  const spanning = dom(row.parentElement).querySelectorAll<HTMLTableCellElement>(":scope > tr > [rowspan]");
  for (const cell of spanning) {
    const rows = [];
    for (let next: Element | null = cell.parentElement; next && rows.length < (cell.rowSpan || Infinity); ) {
      rows.push(next);
      next = next.nextElementSibling;
    }
    if (holds(cell, element)) rest.push(...rows.slice(1));
    else if (rows.indexOf(row) > 0) rest.push(cell);
  }
  return rest;
}

/** Siblings that make one item. An open one goes on after its parent's end. */
export interface Run {
  members: Element[];
  open?: boolean;
}

function definitionAround(child: Element, siblings: Element[]): Run {
  const starts = (index: number) => is(siblings[index], "dt") && !is(siblings[index - 1], "dt");
  let [start, end] = [siblings.indexOf(child), siblings.indexOf(child) + 1];
  while (start > 0 && !starts(start)) start--;
  while (end < siblings.length && !starts(end)) end++;
  return { members: siblings.slice(start, end) };
}

/** For each child, the headings that it is or holds. */
const headingsByChild = cachedBy((parent: Element | null) => {
  const groups = new Map<Element | undefined, Element[]>();
  const scope = (is(parent, "slot") ? hostOf(rootOf(parent)) : parent) ?? document;
  for (const heading of selectAll(scope, HEADINGS)) append(groups, ancestry(heading, parent).at(-1), heading);
  return groups;
});

/** The level of the highest heading in the box, or Infinity. */
const levelIn = cachedBy((box: Element) =>
  (headingsByChild(parentOf(box)).get(box) ?? [])
    .filter((heading) => isRendered(heading) && !isFigure(textOf(heading)))
    .reduce((level, heading) => Math.min(level, Number(stateOf(heading, "level"))), Infinity),
);

export const hasHeading = (box: Element): boolean => levelIn(box) < Infinity;

/** From a heading to the next that is as high. A heading with no other beside it is the title of all its parent. */
function sectionAround(child: Element, siblings: Element[]): Run | null {
  const before = siblings.slice(0, siblings.indexOf(child) + 1);
  const start = before.findLastIndex(hasHeading);
  const first = siblings[start];
  if (!first) return null;
  const level = levelIn(first);
  // Boxes that follow each other, each with its heading, are whole cards.
  const isCard = (box?: Element) => box && !isHeading(box) && levelIn(box) === level;
  if (isCard(first) && (isCard(siblings[start - 1]) || isCard(siblings[start + 1])))
    return first === child ? { members: [first] } : null;
  const end = siblings.findIndex((one, index) => index > start && levelIn(one) <= level);
  if (end >= 0) return { members: siblings.slice(start, end) };
  const previous = before.slice(0, start).findLast((one) => levelIn(one) <= level);
  return previous ? { members: siblings.slice(start), open: levelIn(previous) < level } : null;
}

/** The definition or the heading's section that `child` is in, among the children of `parent`. */
export function runAround(child: Element, parent: Element): Run | null {
  if (isTableRow(parent)) return null;
  if (is(parent, "dl")) return definitionAround(child, elementsIn(parent));
  return sectionAround(child, elementsIn(parent));
}

/** The cells on the line of `child`, if `parent` is a CSS grid with several columns and several lines. */
export function lineAround(child: Element, parent: Element): Element[] | null {
  const { display, gridTemplateColumns, gridAutoFlow } = getComputedStyle(parent);
  if (!display.endsWith("grid") || !/px.*px|subgrid/.test(gridTemplateColumns) || isTableRow(parent)) return null;
  const all = elementsIn(parent);
  // A long grid that is filled line by line need not be measured whole.
  const [at, reach] = [all.indexOf(child), gridAutoFlow === "row" ? MAX_COLUMNS : Infinity];
  const cells = all.slice(Math.max(0, at - reach), at + reach).filter(isRendered);
  const line = cells.filter((cell) => onOneLine(cell, child));
  return line.length < cells.length ? line : null;
}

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
