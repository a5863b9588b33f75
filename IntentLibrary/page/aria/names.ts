// Accessible names, after the W3C's Accessible Name Computation.

import { words } from "../dom/cache";
import { isButtonInput, isField, labelsOf } from "../dom/controls";
import { attr, contentOf, hasAttr, inputType, is, isElement, isText, tagOf } from "../dom/element";
import { tidy } from "../dom/spelling";
import { fieldValue } from "../dom/text";
import { childrenOf, elementsIn, referencesOf } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { roleOf } from "./roles";

export const NAMED_BY_CONTENT = words(`button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox
  menuitemradio option radio row rowheader switch tab term tooltip treeitem`);
const CAPTIONS = "fieldset>legend table>caption svg>title";
const DEFAULT_LABELS: Record<string, string> = { submit: "Submit", reset: "Reset" };

interface Walk {
  root: Element;
  seen: Set<Element>;
  referenced?: boolean;
  hidden?: boolean;
}

export const nameOf = (element: Element): string =>
  tidy(alternative(element, { root: element, seen: new Set() }, false));

/** The text that stands for `element`. `inside` tells that it is a part of another element's name. */
function alternative(element: Element, walk: Walk, inside: boolean): string {
  if (!walk.referenced) {
    const seen = new Set<Element>();
    const named = referencesOf(element, "aria-labelledby").map((source) =>
      alternative(source, { root: source, seen, referenced: true }, source !== element || !isField(element)),
    );
    if (named.join("").trim()) return named.join(" ");
  }
  walk.seen.add(element);
  const role = roleOf(element);
  if (inside && /^(textbox|searchbox|combobox|listbox|slider|spinbutton)$/.test(role)) return embeddedValue(element);
  const label = attr(element, "aria-label")?.trim() || nativeName(element, walk);
  if (label) return label;
  const content = inside || NAMED_BY_CONTENT.has(role) ? contentName(element, walk) : "";
  if (content.trim()) return content;
  return ["title", "placeholder", "aria-placeholder"].map((name) => attr(element, name)).find(Boolean) ?? content;
}

export function embeddedValue(control: Element): string {
  if (is(control, "select")) return [...control.selectedOptions].map((option) => option.label).join(" ");
  if (inputType(control) === "password") return "";
  return attr(control, "aria-valuetext") ?? attr(control, "aria-valuenow") ?? fieldValue(control);
}

function nativeName(element: Element, walk: Walk): string | null | undefined {
  const tag = tagOf(element);
  const sources = /^(fieldset|table|svg)$/.test(tag)
    ? elementsIn(element).filter((child) => CAPTIONS.split(" ").includes(`${tag}>${tagOf(child)}`))
    : [];
  if (tag === "svg") return sources[0] && contentOf(sources[0]);
  if (/^(input|select|textarea|button|meter|output|progress)$/.test(tag)) sources.push(...labelsOf(element));
  const unseen = sources.filter((source) => !walk.seen.has(source));
  const labelled = unseen.map((source) => alternative(source, { ...walk, root: source, hidden: undefined }, true));
  if (labelled.join("").trim()) return labelled.join(" ");
  if (is(element, "input") && isButtonInput(element)) return element.value || DEFAULT_LABELS[element.type];
  if (is(element, "option") || is(element, "optgroup")) return element.label;
  return /^(img|area|input)$/.test(tag) ? attr(element, "alt") : "";
}

function contentName(element: Element, walk: Walk): string {
  let text = generatedText(element, "::before");
  for (const node of childrenOf(element)) {
    if (isText(node)) text += node.data;
    if (!isElement(node) || walk.seen.has(node) || /^(script|style)$/.test(tagOf(node))) continue;
    // Inside something hidden, hidden parts count: it would have no name otherwise.
    walk.hidden ??= !isRendered(walk.root);
    if (attr(node, "aria-hidden") === "true" || (!walk.hidden && !isRendered(node))) continue;
    const part = alternative(node, walk, true);
    const inline = /^(inline|contents)$/.test(getComputedStyle(node).display) && !/^(br|img|svg)$/.test(tagOf(node));
    text += inline && !hasAttr(node, "aria-label") ? part : ` ${part} `;
  }
  return text + generatedText(element, "::after");
}

function generatedText(element: Element, pseudo: string): string {
  const style = getComputedStyle(element, pseudo);
  const content = style.content;
  if (!content.includes('"') || style.display === "none") return "";
  // The text after a slash is the alternative for what comes before it.
  const strings =
    content
      .replace(/url\(".*?"\)/g, "")
      .split(/(?<="|^) ?\/ (?=")/)
      .pop()
      ?.match(/"(?:[^"\\]|\\.)*"/g) ?? [];
  const text = strings.map((string) => string.slice(1, -1).replace(/\\(["\\])/g, "$1")).join("");
  // Icon fonts draw their glyphs from the private use area.
  const spoken = text.replace(/[\ue000-\uf8ff]|\\[0-9a-f]+ ?/g, "");
  return style.display === "inline" ? spoken : ` ${spoken} `;
}
