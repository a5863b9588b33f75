// Ways to describe one element in plain CSS and XPath. None is checked here, and none says where the element is.

import { isBox, isButtonInput, labelsOf } from "../dom/controls";
import { attr, contentOf, dom, hasAttr, idOf, tagOf } from "../dom/element";
import { loose } from "../dom/spelling";
import { referencesOf, selectAll } from "../dom/tree";
import type { Part } from "../protocol";
import { isGenerated, MAX_NAME, quote } from "./durable";

/** A CSS selector, an XPath that may follow `//`, or both. */
export interface Selector {
  css?: string;
  xpath?: string;
}

/** Words that a target gave, and whether they are all of a text. */
export interface Words {
  text: string;
  whole: boolean;
}

const NAMING_ATTRIBUTES = ["aria-label", "placeholder", "alt", "title"];
const WORDED = /^(words|text|link|label|placeholder|alt|title)$/;
const COMPOUND = /^([a-z][\w-]*)?((?:[.#][\w-]+)*)$/i;
const MAX_TEXTS = 50;

const literal = (text: string) =>
  text.includes("'") ? `concat('${text.replaceAll("'", `', "'", '`)}', '')` : `'${text}'`;
/** As XPath's normalize-space. */
const squeezed = (text: string) => text.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, "");

export const byTag = (element: Element): Selector => ({ css: CSS.escape(tagOf(element)), xpath: tagOf(element) });

function byAttributes(element: Element, ...names: string[]): Selector {
  const pairs = names.map((name) => [name, attr(element, name) ?? ""] as const);
  const css = pairs.map(([name, value]) => `[${CSS.escape(name)}=${quote(value)}]`).join("");
  return {
    css: names[0] === "id" ? `#${CSS.escape(idOf(element) ?? "")}` : CSS.escape(tagOf(element)) + css,
    xpath: tagOf(element) + pairs.map(([name, value]) => `[@${name}=${literal(value)}]`).join(""),
  };
}

/** A selector of tags, ids and classes also has an XPath, which can be counted and can describe a row. */
function* byCssSource(css: string): Generator<Selector> {
  yield { css };
  const steps = css.split(/\s*(>)\s*|\s+/).map((piece, at) => {
    if (at % 2) return piece ? "/" : "//";
    const [, tag = "*", rest] = COMPOUND.exec(piece) ?? [];
    const tests = rest?.replace(/([.#])([\w-]+)/g, (_, sign, name) =>
      sign === "#" ? `[@id='${name}']` : `[contains(concat(' ', @class, ' '), ' ${name} ')]`,
    );
    return piece && tests !== undefined ? tag + tests : null;
  });
  if (!steps.includes(null)) yield { xpath: steps.join("") };
}

/** An XPath test of `subject` for the words, as `actual` spells them. It says no more than the words do. */
function saying(subject: string, actual: string, { text, whole }: Words): string | null {
  const at = whole ? -1 : actual.toLowerCase().indexOf(text.toLowerCase());
  const isAll = loose(actual) === loose(text);
  const said = isAll ? actual : at < 0 ? "" : actual.slice(at, at + text.length);
  if (!said || said.length > MAX_NAME) return null;
  return isAll ? `${subject}=${literal(said)}` : `contains(${subject}, ${literal(said)})`;
}

/** XPath tests that the element, or else one of its texts, says the words. */
function* textTests(element: Element, words: Words): Generator<string> {
  const all = saying("normalize-space()", squeezed(contentOf(element)), words);
  if (all) yield all;
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MAX_TEXTS && walker.nextNode(); count++) {
    const test = saying("normalize-space()", squeezed(contentOf(walker.currentNode)), words);
    if (test) yield `${walker.currentNode.parentNode === element ? "" : ".//"}text()[${test}]`;
  }
}

/** By wherever the page has put the words: in the element, an attribute, a label or an image. */
export function* byWords(element: Element, words: Words): Generator<Selector> {
  const tag = tagOf(element);
  for (const test of textTests(element, words)) yield { xpath: `${tag}[${test}]` };
  for (const label of labelsOf(element)) {
    for (const test of textTests(label, words))
      yield { xpath: label.contains(element) ? `label[${test}]//${tag}` : `${tag}[@id=//label[${test}]/@for]` };
  }
  for (const name of isButtonInput(element) ? ["value", ...NAMING_ATTRIBUTES] : NAMING_ATTRIBUTES) {
    const test = saying(`@${name}`, attr(element, name) ?? "", words);
    if (test) yield test.startsWith("@") ? byAttributes(element, name) : { xpath: `${tag}[${test}]` };
  }
  for (const source of referencesOf(element, "aria-labelledby")) {
    for (const test of textTests(source, words))
      yield { xpath: `${tag}[@aria-labelledby=//${tagOf(source)}[${test}]/@id]` };
  }
  for (const image of selectAll(element, "[alt], [aria-label]").slice(0, MAX_TEXTS)) {
    for (const name of ["alt", "aria-label"]) {
      const test = saying(`@${name}`, attr(image, name) ?? "", words);
      if (test) yield { xpath: `${tag}[.//*[${test}]]` };
    }
  }
}

/** By what the page's author called it. A name with a digit may be a place in a list, or a record's number. */
export function* byNames(element: Element, testIdAttribute: string): Generator<Selector> {
  const isSteady = (name: string) => /^\D+$/.test(attr(element, name) ?? "");
  if (isSteady(testIdAttribute)) yield byAttributes(element, testIdAttribute);
  if (!isGenerated(idOf(element) ?? "")) yield byAttributes(element, "id");
  if (isSteady("name"))
    yield byAttributes(element, "name", ...(isBox(element) && hasAttr(element, "value") ? ["value"] : []));
}

export function* byClasses(element: Element): Generator<Selector> {
  for (const name of dom(element).classList) if (!isGenerated(name)) yield* byCssSource(`.${name}`);
}

export function wordsOf(part: Part): Words | null {
  const name = part.filters?.find((filter) => filter.name === "name");
  if (name) return name.operator === "~" ? null : { text: name.value, whole: name.operator === "=" };
  const isPattern = typeof part.patternFlags === "string";
  return WORDED.test(part.kind) && !isPattern
    ? { text: part.value, whole: part.kind === "words" || !!part.exact }
    : null;
}

/** What the part of a target says of the element, and no more. Nothing if CSS and XPath cannot say it. */
export function* byPart(element: Element, part: Part): Generator<Selector> {
  const { kind, value, filters = [] } = part;
  const words = wordsOf(part);
  // A heading's tag tells its level.
  if (filters.some(({ name }) => name !== "level" && !(name === "name" && words))) return;
  if (words) yield* byWords(element, words);
  else if (kind === "role") yield hasAttr(element, "role") ? byAttributes(element, "role") : byTag(element);
  else if (kind === "css" || kind === "tag") yield* byCssSource(value);
  else if (kind === "class") yield* byCssSource(`.${value.trim().split(/\s+/).map(CSS.escape).join(".")}`);
  else if (kind === "xpath" && /^\.?\/\/[^|]+$/.test(value)) yield { xpath: value.replace(/^\.?\/\//, "") };
  else if (kind === "id" || kind === "name") yield byAttributes(element, kind);
  else if (kind === "testid") yield byAttributes(element, part.attribute ?? "data-testid");
}
