// Accessible names, after the W3C's Accessible Name Computation. Where that leaves room, as Chromium has them.

import { cached, words } from "../dom/cache";
import { isButtonInput, labelsOf } from "../dom/controls";
import { attr, contentOf, hasAttr, hasChildren, inputType, is, isElement, isText, tagOf } from "../dom/element";
import { tidy } from "../dom/spelling";
import { fieldValue, textOf } from "../dom/text";
import { childrenOf, closest, elementsIn, holds, referencesOf, selectAll } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { CONTROL_ROLES, isDecoration, roleOf } from "./roles";

export const NAMED_BY_CONTENT = words(`button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox
  menuitemradio option radio row rowheader switch tab term tooltip treeitem`);
/** What these hold is no part of the name of what holds them. */
const CONTAINERS =
  words(`alert alertdialog application article banner blockquote combobox complementary contentinfo dialog
  document feed figure form grid group iframe img listbox log main marquee menu menubar meter navigation note progressbar
  radiogroup scrollbar search searchbox separator slider spinbutton status tablist tabpanel textbox timer toolbar tree
  treegrid`);
const RANGES = /^(slider|spinbutton|scrollbar|progressbar|meter)$/;
const CAPTIONS: Record<string, string> = { fieldset: "legend", table: "caption", figure: "figcaption" };
const DEFAULT_LABELS: Record<string, string> = { submit: "Submit", reset: "Reset", image: "Submit" };

interface Walk {
  /** The element whose name is wanted. */
  root: Element;
  seen: Set<Element>;
  /** Within what aria-labelledby names. */
  referenced?: boolean;
  /** Within a hidden label, whose hidden parts count: it would say nothing otherwise. */
  hidden?: boolean;
  /** What containers hold counts too. */
  thorough?: boolean;
}

interface Piece {
  text: string;
  /** It flows with the text around it, with no space between. */
  flows?: boolean;
}

const isSaid = (text: string | null | undefined): text is string => !!text && /[^ \t\n\r\f]/.test(text);
const isAriaHidden = (element: Element) => attr(element, "aria-hidden") === "true";

function isContainer(element: Element, role: string): boolean {
  if (/^(address|details)$/.test(tagOf(element)) && role === "group") return false;
  // Without headers, a table is only layout.
  if (is(element, "table") && role === "table") return element.querySelector("th, caption") !== null;
  return CONTAINERS.has(role) || (is(element, "header") && !hasAttr(element, "role"));
}

/** For each element that aria-owns moves, where to. */
const owners = cached(() => {
  const moved = new Map<Element, Element>();
  for (const owner of selectAll(document, "[aria-owns]")) {
    for (const owned of referencesOf(owner, "aria-owns")) {
      if (!moved.has(owned) && !holds(owned, owner) && isRendered(owner)) moved.set(owned, owner);
    }
  }
  return moved;
});

export function nameOf(element: Element): string {
  const hidden = !isRendered(element);
  const name = (thorough: boolean) =>
    tidy(alternative(element, { root: element, seen: new Set(), hidden, thorough }).text);
  // A link around an article or a figure has no name in Chromium, but a person would call it by what it shows.
  return name(false) || (hasChildren(element) && /^(link|button)$/.test(roleOf(element)) ? name(true) : "");
}

/** The text that stands for `element`, in its own name or in another's. */
function alternative(element: Element, walk: Walk): Piece {
  const inside = element !== walk.root;
  const role = roleOf(element);
  walk.seen.add(element);
  const sources = walk.referenced ? [] : referencesOf(element, "aria-labelledby");
  const hidden = (source: Element) => !isRendered(source) || closest(source, isAriaHidden) !== null;
  const referenced = sources.map((one) => alternative(one, { ...walk, referenced: true, hidden: hidden(one) }).text);
  if (referenced.some(isSaid)) return { text: referenced.join(" ") };
  const value = inside ? valueWithin(element, role, walk) : null;
  const label =
    [value, attr(element, "aria-label")].find(isSaid) ?? (value === null ? nativeName(element, walk) : null);
  if (isSaid(label)) return { text: label };
  const byContent =
    walk.referenced || (inside ? walk.thorough || !isContainer(element, role) : NAMED_BY_CONTENT.has(role));
  const content = byContent && !/^(select|textarea)$/.test(tagOf(element)) ? contentName(element, walk) : "";
  const hints = isDecoration(element) ? [] : ["title", "placeholder", "aria-placeholder"];
  const hint = isSaid(content) ? null : hints.map((name) => attr(element, name)).find(isSaid);
  return hint ? { text: hint } : { text: content, flows: !CONTROL_ROLES.has(role) };
}

/** What a control shows. */
export function embeddedValue(control: Element): string {
  if (is(control, "select")) return [...control.selectedOptions].map((option) => option.label).join(" ");
  if (inputType(control) === "password") return "";
  return attr(control, "aria-valuetext") ?? attr(control, "aria-valuenow") ?? fieldValue(control);
}

/** A control within a name stands for its value. */
function valueWithin(element: Element, role: string, walk: Walk): string | null {
  if (!/^(textbox|searchbox|combobox|listbox)$/.test(role) && !RANGES.test(role)) return null;
  if (/^(input|select)$/.test(tagOf(element)) || !/^(combobox|listbox)$/.test(role)) return embeddedValue(element);
  const options = [element, ...referencesOf(element, "aria-owns")].flatMap((list) => selectAll(list, "[role=option]"));
  const chosen = options.filter((option) => attr(option, "aria-selected") === "true");
  if (!chosen.length) return textOf(element, (node) => roleOf(node) === "option" || !isRendered(node));
  return chosen.map((option) => alternative(option, walk).text).join(" ");
}

/** The name that HTML or SVG gives. */
function nativeName(element: Element, walk: Walk): string | null | undefined {
  const tag = tagOf(element);
  if (isDecoration(element)) return null;
  if (element instanceof SVGElement) {
    const title = elementsIn(element).find((child) => is(child, "title"));
    return title ? contentOf(title) : attr(element, "xlink:title");
  }
  const captioned = tag in CAPTIONS && (tag !== "figure" || element === walk.root);
  const caption = captioned && elementsIn(element).find((child) => tagOf(child) === CAPTIONS[tag]);
  const labels = /^(input|select|textarea|button|meter|output|progress)$/.test(tag) ? labelsOf(element) : [];
  const sources = (caption ? [caption] : labels).filter((source) => !walk.seen.has(source));
  const labelled = sources
    .map((source) => alternative(source, { ...walk, hidden: !isRendered(source) }).text)
    .join(" ");
  if (isSaid(labelled)) return labelled;
  if (is(element, "option") || is(element, "optgroup")) return element.label;
  if (tag === "table") return attr(element, "summary");
  if (isButtonInput(element)) return attr(element, "value") ?? DEFAULT_LABELS[inputType(element)];
  if (inputType(element) !== "image") return /^(img|area)$/.test(tag) ? attr(element, "alt") : null;
  return ["alt", "value", "title"].map((name) => attr(element, name)).find(isSaid) ?? DEFAULT_LABELS.image;
}

function contentName(element: Element, walk: Walk): string {
  const shows = walk.hidden || (isRendered(element) && !(is(element, "details") && !element.open));
  const owned = referencesOf(element, "aria-owns").filter((one) => owners().get(one) === element);
  const stays = (node: Node) => !(isElement(node) && hasAttr(node, "id") && owners().has(node));
  let text = "";
  for (const node of [...childrenOf(element)].filter(stays)) {
    if (isText(node) && shows) text += node.data;
    else if (isElement(node)) text += partOfName(node, walk);
  }
  if (!(walk.hidden && walk.referenced))
    text = generatedText(element, "::before", walk) + text + generatedText(element, "::after", walk);
  return text + owned.map((one) => partOfName(one, walk)).join("");
}

function partOfName(element: Element, walk: Walk): string {
  if (/^(script|style|noscript|template|title|desc)$/.test(tagOf(element))) return "";
  if (walk.seen.has(element)) return element === walk.root ? " " : "";
  if (isAriaHidden(element) && !(walk.hidden && walk.referenced)) return "";
  const { display, visibility } = getComputedStyle(element);
  if (!walk.hidden && visibility === "visible" && !isRendered(element)) return "";
  // What is invisible can hold what is visible again.
  const { text, flows } =
    walk.hidden || visibility === "visible"
      ? alternative(element, walk)
      : { text: display === "none" ? "" : contentName(element, walk), flows: true };
  const inline = /^(inline|contents)$/.test(display) && !is(element, "br");
  return inline && (flows || !text) ? text : ` ${text} `;
}

function generatedText(element: Element, pseudo: string, walk: Walk): string {
  const style = getComputedStyle(element, pseudo);
  const content = style.content;
  if (!content.includes('"') || style.display === "none" || (style.visibility !== "visible" && !walk.hidden)) return "";
  if (/^(input|img|select|textarea|br)$/.test(tagOf(element))) return "";
  const tokens: string[] = content.match(/url\(".*?"\)|"(?:[^"\\]|\\.)*"|\//g) ?? [];
  // The text after a slash is the alternative for what comes before it.
  const strings = tokens.slice(tokens.lastIndexOf("/") + 1).filter((token) => token.startsWith('"'));
  const text = strings.map((string) => string.slice(1, -1)).join("");
  // Escapes stand for line breaks and the like, and icon fonts draw their glyphs from the private use area.
  const spoken = text.replace(/\\(?:[0-9a-f]+ ?|(.))/g, (_, char) => char ?? " ").replace(/[\ue000-\uf8ff]/g, "");
  return style.display === "inline" && !tokens.includes("/") ? spoken : ` ${spoken} `;
}
