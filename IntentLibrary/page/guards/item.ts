// What an element is, apart from its node: its name, and the words of its row.

import { nameOf } from "../aria/names";
import { isEditable, isField } from "../dom/controls";
import { dom } from "../dom/element";
import { tidy } from "../dom/spelling";
import { textOf } from "../dom/text";
import { holds, NOT_CONTENT, parentOf } from "../dom/tree";
import { isRow } from "../locate/items";

// Enough for a row or a card, and a bound on the cost beside a long list.
const MAX_NODES = 40;
const TITLES = "h1, h2, h3, h4, h5, h6, [role=heading], legend, dt";
const NOT_WORDS = "button, select, [role=button]";

export interface Item {
  name: string;
  /** The texts of its row, but those of buttons, which every row has. */
  words: string[];
  /** The texts of the buttons there. */
  buttons: string[];
  /** The first text, if it is a title or the row is declared as one. Any other may be only a status. */
  subject?: string;
}

function read(row: Element, element: Element): Omit<Item, "name"> {
  const [words, buttons]: [string[], string[]] = [[], []];
  let subject: string | undefined;
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(), count = 0; node && count < MAX_NODES; node = walker.nextNode()) {
    const [text, parent] = [tidy(node.nodeValue ?? ""), node.parentElement];
    if (!text || !parent || holds(element, parent) || NOT_CONTENT.has(parent.localName) || isEditable(parent)) continue;
    const isWord = !dom(parent).closest(NOT_WORDS);
    if (isWord && !words.length && (isRow(row) || dom(parent).closest(TITLES))) subject = text;
    (isWord ? words : buttons).push(text);
    count++;
  }
  return { words, buttons, subject };
}

/** The row is the nearest list item or table row that has words, or else the nearest element that has two texts. */
export function itemOf(element: Element): Item {
  let found: Omit<Item, "name"> = { words: [], buttons: [] };
  for (let row = parentOf(element); row && row !== document.documentElement; row = parentOf(row)) {
    found = read(row, element);
    if (found.words.length > (isRow(row) ? 0 : 1) || found.buttons.length >= MAX_NODES) break;
  }
  return { ...found, name: nameOf(element) || (isField(element) ? "" : textOf(element)) };
}

/** It has the name, and its row says all that the other's said. */
export const isSame = (was: Item, is: Item): boolean =>
  is.name === was.name && was.words.every((text) => is.words.includes(text));

const withoutNumbers = (text: string) => text.replace(/\d+/g, "");
const says = (item: Item, text: string) => item.words.map(withoutNumbers).includes(withoutNumbers(text));

/** It has the name and the first text, numbers aside: the same item after a tick, or the next of a numbered series. */
export const isAlike = (was: Item, is: Item): boolean =>
  is.name === was.name && (was.words[0] === undefined || says(is, was.words[0]));

/** Its row is about something else for sure. */
export const isAnother = (was: Item, is: Item): boolean => was.subject !== undefined && !says(is, was.subject);
