// ARIA roles, as HTML implies them.

import { once, words } from "../dom/cache";
import { isEditable, TEXT_INPUTS } from "../dom/controls";
import { attr, dom, hasAttr, html, tagOf } from "../dom/element";
import { parentOf, type Scope, selectAll } from "../dom/tree";

export const CONTROL_ROLES = words(`button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio option
  radio searchbox slider spinbutton switch tab textbox treeitem`);
const OTHER_ROLES = words(`alert alertdialog application article banner blockquote caption cell code columnheader
  complementary contentinfo definition deletion dialog directory document emphasis feed figure form generic grid gridcell
  group heading img insertion list listitem log main mark marquee math menu menubar meter navigation none note paragraph
  presentation progressbar radiogroup region row rowgroup rowheader scrollbar search separator status strong subscript
  superscript table tablist tabpanel term time timer toolbar tooltip tree treegrid`);
export const CHECKABLE = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;

const INPUT_ROLES: Record<string, string> = {
  button: "button",
  checkbox: "checkbox",
  file: "button",
  hidden: "",
  image: "button",
  number: "spinbutton",
  radio: "radio",
  range: "slider",
  reset: "button",
  search: "searchbox",
  submit: "button",
};

export const isNamedByAuthor = (element: Element): boolean =>
  ["aria-label", "aria-labelledby", "title"].some((name) => attr(element, name));

const landmark = (role: string) => (element: Element) =>
  element.closest("article, aside, main, nav, section") ? "" : role;
const linkRole = (element: Element) => (element.hasAttribute("href") ? "link" : "");

function inputRole(input: HTMLInputElement): string {
  if (input.list && TEXT_INPUTS.test(input.type)) return "combobox";
  return INPUT_ROLES[input.type] ?? "textbox";
}

function headerRole(cell: HTMLTableCellElement): string {
  if (cell.scope) return cell.scope.startsWith("row") ? "rowheader" : "columnheader";
  return cell.closest("tr")?.querySelector("td") && !cell.closest("thead") ? "rowheader" : "columnheader";
}

const SELF_NAMED = "article blockquote button caption code dialog figure form main mark math meter option search";

/** By tag. A function takes an element with that tag. */
const tagRoles = once(
  () =>
    new Map(
      Object.entries<string | ((element: never) => string)>({
        ...Object.fromEntries([..."123456"].map((level) => [`h${level}`, "heading"])),
        ...Object.fromEntries(`${SELF_NAMED} strong table time`.split(" ").map((tag) => [tag, tag])),
        a: linkRole,
        address: "group",
        area: linkRole,
        aside: "complementary",
        datalist: "listbox",
        dd: "definition",
        del: "deletion",
        details: "group",
        dfn: "term",
        dt: "term",
        em: "emphasis",
        fieldset: "group",
        footer: landmark("contentinfo"),
        frame: "iframe",
        header: landmark("banner"),
        hr: "separator",
        iframe: "iframe",
        img: (image: Element) => (attr(image, "alt") === "" && !isNamedByAuthor(image) ? "" : "img"),
        input: inputRole,
        ins: "insertion",
        li: "listitem",
        menu: "list",
        nav: "navigation",
        ol: "list",
        optgroup: "group",
        output: "status",
        p: "paragraph",
        progress: "progressbar",
        section: (section: Element) => (isNamedByAuthor(section) ? "region" : ""),
        select: (select: HTMLSelectElement) => (select.multiple || select.size > 1 ? "listbox" : "combobox"),
        sub: "subscript",
        summary: "button",
        sup: "superscript",
        svg: (svg: Element) => (isNamedByAuthor(svg) || svg.querySelector(":scope > title") ? "img" : ""),
        tbody: "rowgroup",
        td: (cell: Element) => (cell.closest("table")?.matches("[role=grid], [role=treegrid]") ? "gridcell" : "cell"),
        textarea: "textbox",
        tfoot: "rowgroup",
        th: headerRole,
        thead: "rowgroup",
        tr: "row",
        ul: "list",
      }),
    ),
);

// The tags whose role depends on more than the tag, and the roles that they can have.
const VARYING_TAGS: [string, string][] = [
  ["a, area", "link"],
  ["img, svg", "img"],
  ["td, th", "cell gridcell rowheader columnheader"],
  ["header, footer, section", "banner contentinfo region"],
  ["input, select, [contenteditable]", "button checkbox combobox listbox radio searchbox slider spinbutton textbox"],
];

function givenRole(element: Element): string | undefined {
  const given = attr(element, "role")?.toLowerCase().replace("image", "img").split(/\s+/);
  return given?.find((name) => CONTROL_ROLES.has(name) || OTHER_ROLES.has(name));
}

/** An element that takes the focus or has a label cannot be only decoration, whatever its role says. */
export const isDecoration = (element: Element): boolean =>
  /^(none|presentation)$/.test(givenRole(element) ?? "") &&
  (html(element).tabIndex ?? -1) < 0 &&
  !dom(element).matches("[aria-label], [aria-labelledby]");

/** The role, or "" for an element that has none. */
export function roleOf(element: Element): string {
  const role = givenRole(element);
  if (role === "generic" || (role && isDecoration(element))) return "";
  if (role && role !== "none" && role !== "presentation") return role;
  if (hasAttr(element, "contenteditable") && isEditable(element)) return "textbox";
  const implied = tagRoles().get(tagOf(element)) ?? "";
  return typeof implied === "function" ? implied(element as never) : implied;
}

export function elementsWithRole(scope: Scope, role: string): Element[] {
  if (/^(generic|none|presentation)$/.test(role)) {
    return selectAll(scope, role === "generic" ? "div, span" : `[role=${role}]`).filter((one) => !roleOf(one));
  }
  const tags = [...tagRoles()].filter(([, implied]) => implied === role).map(([tag]) => tag);
  const varying = VARYING_TAGS.filter(([, roles]) => words(roles).has(role)).map(([selector]) => selector);
  return selectAll(scope, ["[role]", ...tags, ...varying].join()).filter((element) => roleOf(element) === role);
}

export const isControl = (element: Element): boolean => CONTROL_ROLES.has(roleOf(element));

const isMarkedClickable = (element: Element) => dom(element).matches('[onclick], [tabindex="0"], [draggable=true]');
const hasPointer = (element: Element | null) => !!element && getComputedStyle(element).cursor === "pointer";

/** Whether an element without a control's role shows that it takes clicks. */
export const looksClickable = (element: Element): boolean => isMarkedClickable(element) || hasPointer(element);

/** Whether an element with no role marks itself out as something to click, apart from what is around it. */
export const showsItself = (element: Element): boolean =>
  isMarkedClickable(element) || html(element).draggable || (hasPointer(element) && !hasPointer(parentOf(element)));
