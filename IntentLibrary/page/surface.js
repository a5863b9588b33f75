// The outline of the page.

const UNLISTED_ROLES = words("rowgroup strong emphasis code time mark subscript superscript insertion deletion");
const SHOWN_STATES = ["checked", "pressed", "selected", "expanded"];

function isSpoken(element) {
  if (element.localName !== "textarea" && NOT_CONTENT.has(element.localName)) return false;
  if (element.getAttribute("aria-hidden") === "true") return false;
  return (
    element.checkVisibility() ||
    getComputedStyle(element).display === "contents" ||
    (isBox(element) && isShown(element))
  );
}

const isInline = (element) =>
  /^(b|i|u|s|em|strong|span|small|code|mark|sub|sup|time|br|abbr)$/.test(element.localName) &&
  !element.hasAttribute("role") &&
  !element.firstElementChild &&
  !showsItself(element);

/** Whether an element with no role marks itself out as something to click, apart from what is around it. */
function showsItself(element) {
  if (element.hasAttribute("onclick") || element.getAttribute("tabindex") === "0" || element.draggable) return true;
  return getComputedStyle(element).cursor === "pointer" && getComputedStyle(parentOf(element)).cursor !== "pointer";
}

const isIcon = (element) =>
  !element.firstElementChild &&
  /url\(/.test(getComputedStyle(element).content + getComputedStyle(element).backgroundImage);

/** The role and the name on an element's line, or null if it gets none. `whole` tells that it needs no children. */
function entryFor(element, said) {
  const role = roleOf(element);
  const text =
    said || element.shadowRoot
      ? ""
      : tidy(element.localName === "slot" ? textOf(element, () => true) : ownText(element));
  const plain = () => elementsIn(element).every(isInline);
  if (role && !UNLISTED_ROLES.has(role)) {
    const byContent = NAMED_BY_CONTENT.has(role) && !/^(row|cell|gridcell)$/.test(role);
    if (byContent || CONTROL_ROLES.has(role)) return { role, name: nameOf(element), said: true };
    const named =
      isNamedByAuthor(element) || /^(img|group|table|progressbar|meter|status)$/.test(role) ? nameOf(element) : "";
    if (named && !text) return { role, name: named };
    return text && plain() ? { role, name: textOf(element), said: true } : { role, name: text };
  }
  if (element.localName === "label" && element.control && isShown(element.control)) return { said: true };
  if (text) return plain() ? { role: "text", name: textOf(element), said: true } : { role: "text", name: text };
  const marked =
    !said && (isNamedByAuthor(element) || (element.localName !== "html" && showsItself(element)) || isIcon(element));
  return marked ? { role: "generic", name: nameOf(element), mark: markOf(element) } : null;
}

function collect(root) {
  const entries = [];
  const visit = (element, depth, said) => {
    if (!isSpoken(element)) return;
    const entry = entryFor(element, said);
    const listed = entry?.role && (isRendered(element) || isBox(element));
    if (listed) entries.push({ element, depth, role: entry.role, name: entry.name, mark: entry.mark });
    if (/^(select|textarea|iframe)$/.test(element.localName) && !element.multiple) return;
    const [inner, quiet] = [depth + Number(Boolean(listed)), said || Boolean(entry?.said)];
    if (element.localName === "slot" || element.shadowRoot)
      for (const child of elementsIn(element)) visit(child, inner, quiet);
    else
      for (let child = element.firstElementChild; child; child = child.nextElementSibling) visit(child, inner, quiet);
  };
  visit(root, 0, false);
  return entries;
}

function lineValue({ element, role }) {
  if (element.type === "password") return element.value ? "•••" : "";
  if (element.localName === "select") return embeddedValue(element);
  if ((isField(element) && !parentOf(element).isContentEditable) || element.type === "file") return fieldValue(element);
  return /^(slider|spinbutton|progressbar|meter|combobox)$/.test(role)
    ? String(element.value ?? embeddedValue(element))
    : null;
}

function lineStates({ element, role, name, mark }) {
  if (mark && !name) return [mark];
  const states = SHOWN_STATES.map((name) => ({ true: name, mixed: `${name}=mixed` })[stateOf(element, name)]);
  if (role === "heading") states.push(`level=${stateOf(element, "level") ?? 2}`);
  if (CONTROL_ROLES.has(role)) {
    const invalid = element.getAttribute("aria-invalid") === "true";
    states.push(whyDisabled(element) !== null && "disabled", isReadOnly(element) && "readonly", invalid && "invalid");
  }
  return states.filter(Boolean);
}

function outline(root, { interactiveOnly, maxLines, firstNode }) {
  const entries = collect(root);
  const usable = ({ element, role }) =>
    CONTROL_ROLES.has(role) ||
    role === "iframe" ||
    ((role === "generic" || looksClickable(element)) && !closest(element, isControl));
  const wanted = interactiveOnly ? entries.filter(usable) : entries;
  const everything = () => (root === document.body ? entries : collect(document.documentElement));
  const numbering = firstNode ? new Numbering(firstNode, everything()) : null;
  const lines = wanted.slice(0, maxLines).map((entry) => {
    const { x, y, width, height } = entry.element.getBoundingClientRect();
    const shown = [
      interactiveOnly ? 0 : entry.depth,
      entry.role,
      entry.name.slice(0, 2000),
      lineValue(entry)?.slice(0, 2000) ?? null,
    ];
    return [
      ...shown,
      lineStates(entry),
      numbering?.numberOf(entry) ?? null,
      [x, y, width, height].map(Math.round),
      identityOf(entry.element),
    ];
  });
  return { lines, leftOut: wanted.length - lines.length, nextNode: numbering?.next ?? 0, width: innerWidth };
}
