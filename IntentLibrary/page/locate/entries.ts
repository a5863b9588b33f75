// The elements that get a line in the outline of the page.

import { markOf } from "../aria/describe";
import { NAMED_BY_CONTENT, nameOf } from "../aria/names";
import { CONTROL_ROLES, isNamedByAuthor, roleOf, showsItself } from "../aria/roles";
import { words } from "../dom/cache";
import { controlKind, controlOf, isBox } from "../dom/controls";
import { attr, dom, hasAttr, hasChildren, is, shadowOf, tagOf } from "../dom/element";
import { tidy } from "../dom/spelling";
import { ownText, textOf } from "../dom/text";
import { elementsIn, NOT_CONTENT } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import type { Description } from "../protocol";
import { isShown } from "../widgets/shown";

const UNLISTED_ROLES = words("rowgroup strong emphasis code time mark subscript superscript insertion deletion");

interface Wording extends Description {
  /** The text of the element's children needs no lines. */
  said?: boolean;
  mark?: string;
}

export interface Entry extends Description {
  element: Element;
  depth: number;
  mark?: string;
}

function isSpoken(element: Element): boolean {
  if (!is(element, "textarea") && NOT_CONTENT.has(element.localName)) return false;
  if (attr(element, "aria-hidden") === "true") return false;
  return (
    dom(element).checkVisibility() ||
    getComputedStyle(element).display === "contents" ||
    (isBox(element) && isShown(element))
  );
}

const isInline = (element: Element) =>
  /^(b|i|u|s|em|strong|span|small|code|mark|sub|sup|time|br|abbr)$/.test(tagOf(element)) &&
  !hasAttr(element, "role") &&
  !hasChildren(element) &&
  !showsItself(element);

const isIcon = (element: Element) =>
  !hasChildren(element) && /url\(/.test(getComputedStyle(element).content + getComputedStyle(element).backgroundImage);

/** The role and the name on an element's line. It gets no line without a role. */
export function entryFor(element: Element, said: boolean): Wording | null {
  const role = roleOf(element);
  const text =
    said || shadowOf(element) ? "" : tidy(is(element, "slot") ? textOf(element, () => true) : ownText(element));
  const withText = (role: string) =>
    text && elementsIn(element).every(isInline) ? { role, name: textOf(element), said: true } : { role, name: text };
  if (role && !UNLISTED_ROLES.has(role)) {
    const byContent = NAMED_BY_CONTENT.has(role) && !/^(row|cell|gridcell)$/.test(role);
    if (byContent || CONTROL_ROLES.has(role)) return { role, name: nameOf(element), said: true };
    const named = !text && (isNamedByAuthor(element) || /^(img|group|table|progressbar|meter|status)$/.test(role));
    return named ? { role, name: nameOf(element) } : withText(role);
  }
  const control = controlOf(element);
  if (control && isShown(control)) return { role: "", name: "", said: true };
  if (text) return withText("text");
  const marked =
    !said && (isNamedByAuthor(element) || (!is(element, "html") && showsItself(element)) || isIcon(element));
  return marked ? { role: "generic", name: nameOf(element), mark: markOf(element) } : null;
}

export function collect(root: Element = document.documentElement): Entry[] {
  const entries: Entry[] = [];
  const visit = (element: Element, depth: number, said: boolean) => {
    if (!isSpoken(element)) return;
    const entry = entryFor(element, said);
    const listed = entry?.role && (isRendered(element) || isBox(element));
    if (listed) entries.push({ element, depth, role: entry.role, name: entry.name, mark: entry.mark });
    if (/^(select|textarea|iframe)$/.test(tagOf(element)) && controlKind(element) !== "multiselect") return;
    for (const child of elementsIn(element)) visit(child, listed ? depth + 1 : depth, said || Boolean(entry?.said));
  };
  visit(root, 0, false);
  return entries;
}
