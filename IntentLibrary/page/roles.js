// ARIA roles, as HTML implies them.

const CONTROL_ROLES = words(`button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio option radio
  searchbox slider spinbutton switch tab textbox treeitem`);
const OTHER_ROLES = words(`alert alertdialog application article banner blockquote caption cell code columnheader
  complementary contentinfo definition deletion dialog directory document emphasis feed figure form generic grid gridcell
  group heading img insertion list listitem log main mark marquee math menu menubar meter navigation none note paragraph
  presentation progressbar radiogroup region row rowgroup rowheader scrollbar search separator status strong subscript
  superscript table tablist tabpanel term time timer toolbar tooltip tree treegrid`);

const INPUT_ROLES = new Map(
  Object.entries({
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
  }),
);

const isNamedByAuthor = (element) =>
  ["aria-label", "aria-labelledby", "title"].some((name) => element.getAttribute(name));
const landmark = (role) => (element) =>
  element.parentElement?.closest("article, aside, main, nav, section") ? "" : role;
const linkRole = (element) => (element.hasAttribute("href") ? "link" : "");

function inputRole(input) {
  if (input.list && TEXT_INPUTS.test(input.type)) return "combobox";
  return INPUT_ROLES.get(input.type) ?? "textbox";
}

function headerRole(cell) {
  if (cell.scope) return cell.scope.startsWith("row") ? "rowheader" : "columnheader";
  return cell.parentElement?.querySelector("td") && !cell.closest("thead") ? "rowheader" : "columnheader";
}

const TAG_ROLES = new Map(
  Object.entries({
    ...Object.fromEntries([..."123456"].map((level) => [`h${level}`, "heading"])),
    ...Object.fromEntries(
      [
        ...words(
          "article blockquote button caption code dialog figure form main mark math meter option search strong table time",
        ),
      ].map((tag) => [tag, tag]),
    ),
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
    img: (image) => (image.getAttribute("alt") === "" && !isNamedByAuthor(image) ? "" : "img"),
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
    section: (section) => (isNamedByAuthor(section) ? "region" : ""),
    select: (select) => (select.multiple || select.size > 1 ? "listbox" : "combobox"),
    sub: "subscript",
    summary: "button",
    sup: "superscript",
    svg: (svg) => (isNamedByAuthor(svg) || svg.querySelector(":scope > title") ? "img" : ""),
    tbody: "rowgroup",
    td: (cell) => (/^(tree)?grid$/.test(cell.closest("table")?.getAttribute("role")) ? "gridcell" : "cell"),
    textarea: "textbox",
    tfoot: "rowgroup",
    th: headerRole,
    thead: "rowgroup",
    tr: "row",
    ul: "list",
  }),
);

// The tags whose role depends on more than the tag, by the roles that they can have.
const VARYING_TAGS = Object.entries({
  "a, area": "link",
  "img, svg": "img",
  "td, th": "cell gridcell rowheader columnheader",
  "header, footer, section": "banner contentinfo region",
  "input, select, [contenteditable]": "button checkbox combobox listbox radio searchbox slider spinbutton textbox",
});

/** The role, or "" for an element that has none. */
function roleOf(element) {
  const implied = TAG_ROLES.get(element.localName) ?? "";
  const given = element.getAttribute("role")?.toLowerCase().replace("image", "img").split(/\s+/);
  const role = given?.find((name) => CONTROL_ROLES.has(name) || OTHER_ROLES.has(name));
  if (role === "generic") return "";
  // An element that takes the focus cannot be only decoration.
  if (role === "none" || role === "presentation") {
    if (element.tabIndex < 0) return "";
  } else if (role) return role;
  if (element.hasAttribute("contenteditable") && element.isContentEditable) return "textbox";
  return typeof implied === "function" ? implied(element) : implied;
}

function elementsWithRole(scope, role) {
  const tags = [...TAG_ROLES].filter(([, implied]) => implied === role).map(([tag]) => tag);
  const varying = VARYING_TAGS.filter(([, roles]) => words(roles).has(role)).map(([selector]) => selector);
  const wanted = /^(generic|none|presentation)$/.test(role) ? "" : role;
  const selector = wanted
    ? ["[role]", ...tags, ...varying].join()
    : role === "generic"
      ? "div, span"
      : `[role=${role}]`;
  return selectAll(scope, selector).filter((element) => roleOf(element) === wanted);
}

const isControl = (element) => CONTROL_ROLES.has(roleOf(element));

/** Whether an element without a control's role shows that it takes clicks. */
function looksClickable(element) {
  if (element.hasAttribute("onclick") || element.getAttribute("tabindex") === "0") return true;
  return element.getAttribute("draggable") === "true" || getComputedStyle(element).cursor === "pointer";
}
