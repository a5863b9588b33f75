// Locators for an element in the backends' own languages.
//
// A locator says what the step's target said: its words, what it was inside, what it was near. So it misses on a page
// where the target would, and it holds nothing of a text that the step only reads.

import { nameOf } from "../aria/names";
import { controlKind } from "../dom/controls";
import { byCss, evaluateXPath, InvalidTarget } from "../dom/css";
import { attr, dom, idOf, shadowOf, tagOf } from "../dom/element";
import { textOf, textPieces } from "../dom/text";
import { ancestry, closest, elementsIn, holds, hostOf, hostsOf, rootOf } from "../dom/tree";
import type { Part, Query } from "../protocol";
import { isRow } from "./items";
import { anchorsOf, resolve } from "./resolve";
import { byClasses, byNames, byPart, byTag, byWords, type Selector } from "./selectors";

/** An element on the way to the one that is wanted, or that one, with the ways to describe it, best first. */
interface Waypoint {
  element: Element;
  selectors: Selector[];
}

const LANDMARKS = /^(main|nav|header|footer|aside|dialog|form|table)$/;
// Each is checked against the whole page.
const MAX_TRIED = 60;

function positionalCss(element: Element): string {
  const root = rootOf(element);
  const steps = [];
  for (let node: Element | null = element; node; node = dom(node).parentElement) {
    const id = CSS.escape(idOf(node) ?? "");
    if (id && root.querySelectorAll(`#${id}`).length === 1) return [`#${id}`, ...steps].join(" > ");
    let position = 1;
    for (let before = dom(node).previousElementSibling; before; before = dom(before).previousElementSibling) position++;
    const tag = CSS.escape(tagOf(node));
    steps.unshift(/^(html|body)$/.test(tag) ? tag : `${tag}:nth-child(${position})`);
  }
  // Without its top, a path in a shadow root could also start deeper in it.
  return hostOf(root) ? steps.join(" > ").replace(/^\S+/, "$&:not(* *)") : steps.join(" > ");
}

/** Where the element is at this moment: a selector for the document, and one for each shadow root. */
export const pathOf = (element: Element): string[] => hostsOf(element).map(positionalCss);

export const elementAtPath = (path: string[]): Element | null =>
  path.reduce<Element | null>(
    (host, css, index) => (index ? host && shadowOf(host) : document)?.querySelector(css) ?? null,
    null,
  );

/**
 * A step that only looks gets what its target said. One that acts may also use the element's names and words.
 * A frame or a shadow host on the way has no target.
 */
function* selectorsFor(element: Element, query: Partial<Query>, testIdAttribute: string): Generator<Selector> {
  const part = query.parts?.at(-1);
  const asked = part ? [...byPart(element, part)] : [];
  const names = [...byNames(element, testIdAttribute)];
  if (typeof query.nth === "number") return yield* asked;
  if (!part)
    return yield* [...names, ...byWords(element, { text: attr(element, "title") ?? "", whole: true }), byTag(element)];
  if (query.want === "any") {
    yield* asked;
    if (part.kind === "node" || (part.kind === "role" && !part.filters?.length)) yield* names;
    if (part.kind === "node") yield* [...byClasses(element), byTag(element)];
    return;
  }
  // A field keeps its name when its label is reworded, but a button's words are what it does.
  const isField = controlKind(element) !== "other";
  if (isField && !/^(css|xpath|id|name|testid)$/.test(part.kind)) yield* names;
  yield* asked;
  yield* byWords(element, { text: nameOf(element) || (isField ? "" : textOf(element)), whole: true });
  yield* names;
  if (hostOf(rootOf(element))) yield byTag(element);
}

/** What holds both the element and the anchor of near=, described by that anchor. */
function itemOf(element: Element, anchor: Element, selectors: Selector[]): Waypoint {
  const item = closest(anchor, (node) => holds(node, element)) ?? anchor;
  const way = ancestry(anchor, item).reverse();
  const [branch] = way;
  if (!branch) return { element: item, selectors };
  // The anchor has a row of its own, as in a grid with pinned columns.
  if (way.some(isRow)) return { element: item, selectors: [] };
  const paths = selectors.flatMap(({ xpath }) => (xpath ? [...way.slice(0, -1).map(tagOf), xpath].join("/") : []));
  const isLike = (one: Element, other: Element) =>
    one !== other && tagOf(one) === tagOf(other) && attr(one, "class") === attr(other, "class");
  const hasTwin = (one: Element) => elementsIn(dom(one).parentElement ?? one).some((other) => isLike(one, other));
  const isFlat = hasTwin(branch) && (/^(h\d|dt)$/.test(tagOf(branch)) || !(isRow(item) || hasTwin(item)));
  if (!isFlat) return { element: item, selectors: paths.map((path) => ({ xpath: `${tagOf(item)}[${path}]` })) };
  // Several items share this parent, as in a definition list. Only what comes next is sure to be the anchor's.
  const next = dom(branch).nextElementSibling;
  if (!next || !holds(next, element)) return { element: item, selectors: [] };
  const up = "/..".repeat(way.length - 1);
  return { element: next, selectors: paths.map((path) => ({ xpath: `${path}${up}/following-sibling::*[1]` })) };
}

/** The places that the query names: each part before its last, and the item of near=. Outermost first. */
function placesOf(element: Element, { parts = [], near, starts = [0] }: Partial<Query>): Waypoint[] {
  const first = Math.max(...starts);
  const around = ancestry(element);
  const places = parts.slice(first, -1).map((part, index) => {
    const { all } = resolve({ parts: parts.slice(0, first + index + 1), starts: [first], want: "scope" });
    const place = around.find((node) => node !== element && all.includes(node));
    return { element: place ?? element, selectors: place ? [...byPart(place, part)] : [] };
  });
  if (near?.length) {
    const distance = (anchor: Element) => around.findIndex((node) => holds(node, anchor));
    const [anchor] = anchorsOf(near).sort((a, b) => distance(a) - distance(b));
    const selectors = anchor && near.length === 1 ? [...describedAnchor(anchor, near[0] as Part, element)] : [];
    places.push(itemOf(element, anchor ?? element, selectors));
  }
  return places.sort((a, b) => around.indexOf(b.element) - around.indexOf(a.element));
}

/** The first few texts of `place` that are not the element's own, as descriptions of that place. */
function byCaptions(place: Element, texts: string[], element: Element): Selector[] {
  const others = texts.filter((text) => !textOf(element).includes(text)).slice(0, 3);
  return others.flatMap((text) => [...byWords(place, { text, whole: true })]);
}

const describedAnchor = (anchor: Element, part: Part, element: Element): Iterable<Selector> =>
  part.kind === "node" ? byCaptions(anchor, textPieces(anchor), element) : byPart(anchor, part);

/** Places that the query did not name, for an element that has hidden twins, or that only a node= told apart. */
function* otherPlaces(element: Element, isNode: boolean, testIdAttribute: string): Generator<Waypoint> {
  const row = isNode ? closest(dom(element).parentElement, isRow) : null;
  for (const place of ancestry(element).slice(1)) {
    if (isNode && (!row || place === row)) {
      const caption = row ?? elementsIn(place).find((child) => !holds(child, element));
      yield { element: place, selectors: byCaptions(place, textPieces(caption), element) };
    }
    const tag = LANDMARKS.test(tagOf(place)) ? [byTag(place)] : [];
    if (!row) yield { element: place, selectors: [...byNames(place, testIdAttribute), ...tag] };
  }
}

/** Each way to write the waypoints one after the other, as links that `>>` joins. */
function* chains(waypoints: Waypoint[], asXPath: boolean): Generator<string[]> {
  const [last, before] = [waypoints.at(-1), waypoints.slice(0, -1)];
  const isSame = before.at(-1)?.element === last?.element;
  for (const { css, xpath } of last?.selectors ?? []) {
    if (!before.length && css && !asXPath) yield [`css=${css}`];
    else if (!before.length && xpath) yield [`xpath=//${xpath}`];
    if (xpath) for (const [path] of chains(before, true)) yield [`${path}${isSame ? "/self::" : "//"}${xpath}`];
    if (asXPath || isSame) continue;
    for (const links of chains(before, false)) yield [...links, css ? `css=${css}` : `xpath=.//${xpath}`];
  }
}

/** What a link finds for Browser, which looks through shadow roots. SeleniumLibrary does not, and takes the first. */
function find(link: string, scope: Element | Document | ShadowRoot): Element[] {
  const source = link.slice(link.indexOf("=") + 1);
  try {
    if (link.startsWith("xpath=")) return hostOf(scope) ? [] : evaluateXPath(source, scope);
    const found = byCss(hostOf(scope) ?? (scope as Element), source);
    return dom(scope).querySelector(source) === found[0] ? found : [];
  } catch (error) {
    if (error instanceof InvalidTarget) return [];
    throw error;
  }
}

function picks(links: string[], element: Element): boolean {
  let scope: Element | Document | ShadowRoot = rootOf(element);
  for (const link of links) {
    const [only, other]: Element[] = find(link, scope);
    // Both libraries would part a locator there.
    if (!only || other || link.includes(">>")) return false;
    scope = only;
  }
  return scope === element;
}

function* candidates(node: Element, query: Partial<Query>, places: Waypoint[], attribute: string): Generator<string[]> {
  const { parts = [], nth } = query;
  const own = { element: node, selectors: [...selectorsFor(node, query, attribute)] };
  // A host that the target names needs no second description.
  const waypoints = !parts.length && places.at(-1)?.element === node ? places : [...places, own];
  if (typeof nth === "number") {
    const position = nth < 0 ? `last()${nth < -1 ? nth + 1 : ""}` : nth + 1;
    for (const [link = ""] of chains(waypoints, true)) yield [`xpath=(${link.slice("xpath=".length)})[${position}]`];
    return;
  }
  if (parts.length === 1 && !places.length && parts[0]?.kind === "xpath") yield [`xpath=${parts[0].value}`];
  const isNode = parts.at(-1)?.kind === "node";
  // In a row, being the only one of its kind is an accident of the data.
  if (!(isNode && !places.length && closest(dom(node).parentElement, isRow))) yield* chains(waypoints, false);
  for (const place of otherPlaces(node, isNode, attribute)) yield* chains([place, ...waypoints], false);
  if (isNode) yield* chains(waypoints, false);
}

/**
 * Locators that Browser and WebDriver both read, one for the document and one for each shadow root. Where there is none
 * that a person would write, it is a path with `:nth-child`, which is right for this moment only.
 */
export function portableLinks(element: Element, query: Partial<Query>, testIdAttribute: string): string[] {
  const places = placesOf(element, query);
  const hosts = hostsOf(element);
  const isPlaced = places.every((place) => hosts.some((node) => rootOf(node) === rootOf(place.element)));
  return hosts.map((node) => {
    const here = places.filter((place) => rootOf(place.element) === rootOf(node));
    let tried = 0;
    for (const links of isPlaced ? candidates(node, node === element ? query : {}, here, testIdAttribute) : []) {
      if (picks(links, node)) return links.join(" >> ");
      if (++tried === MAX_TRIED) break;
    }
    const path = positionalCss(node).replace(":not(* *)", "");
    return `css=${path.endsWith(")") ? path : `${path}:nth-child(n)`}`;
  });
}
