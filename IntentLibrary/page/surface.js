// The outline of the page, and the node= numbers that it hands out.

const UNLISTED_ROLES = words("rowgroup strong emphasis code time mark subscript superscript insertion deletion");
const SHOWN_STATES = ["checked", "pressed", "selected", "expanded"];
const MAX_NODES = 50_000;
const MAX_ROW_TEXT = 300;

// What each number stood for when it was handed out.
const nodes = new Map();
const numbers = new WeakMap();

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
  const plain = () => [...element.children].every(isInline);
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
    const inner = element.localName === "slot" || element.shadowRoot ? [...childrenOf(element)] : element.children;
    for (const child of inner) {
      if (child.nodeType === Node.ELEMENT_NODE)
        visit(child, depth + Number(Boolean(listed)), said || Boolean(entry?.said));
    }
  };
  visit(root, 0, false);
  return entries;
}

const keyOf = ({ role, name }) => `${role} ${name}`;

function namesakesIn(entries) {
  const groups = new Map();
  for (const entry of entries) {
    if (groups.has(keyOf(entry))) groups.get(keyOf(entry)).push(entry.element);
    else groups.set(keyOf(entry), [entry.element]);
  }
  return groups;
}

/** For each ancestor, how many of the namesakes it holds. */
function crowdOf(namesakes) {
  const crowd = new Map();
  for (const element of namesakes) {
    for (let node = element; node; node = parentOf(node)) crowd.set(node, (crowd.get(node) ?? 0) + 1);
  }
  return crowd;
}

/** The widest part of the page around the element that has none of its namesakes, up to its row or card. */
function rowOf(element, crowd) {
  let row = element;
  for (let next = parentOf(row); next && crowd.get(next) === 1 && !row.matches(ROWS); next = parentOf(next)) {
    if (next.textContent.length > MAX_ROW_TEXT * 10 && row.textContent !== element.textContent) break;
    row = next;
  }
  return row;
}

function ancestorAt(element, level) {
  return level && element ? ancestorAt(parentOf(element), level - 1) : element;
}

const rowText = (row) => (row ? textOf(row, (node) => node.isContentEditable) : null);

/** Alone of its name, an element in a row still belongs to what that row is about: its first words. */
const subjectOf = (element) =>
  /\p{L}[\p{L}\p{N} ]{0,40}/u.exec(textPieces(closest(element, (node) => node.matches(ROWS)))[0] ?? "")?.[0] ?? "";

function textPieces(row) {
  const pieces = [];
  const walker = row && document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  for (let node = walker?.nextNode(); node && pieces.length < 12; node = walker.nextNode()) {
    if (/\p{L}/u.test(node.data) && !NOT_CONTENT.has(node.parentElement?.localName)) pieces.push(tidy(node.data));
  }
  return pieces;
}

function memoryOf(entry, crowd) {
  const memory = { ref: new WeakRef(entry.element), key: keyOf(entry) };
  if (!crowd) return { ...memory, subject: subjectOf(entry.element) };
  const row = rowOf(entry.element, crowd);
  return { ...memory, level: wayDown(row, entry.element).length, row: rowText(row) };
}

function fits(memory, element) {
  return memory.row === undefined
    ? subjectOf(element) === memory.subject
    : rowText(ancestorAt(element, memory.level)) === memory.row;
}

/** The elements that show what the node showed: itself, or else those that took its place. */
function followNode(number) {
  const memory = nodes.get(number);
  if (!memory) return [];
  const original = memory.ref.deref();
  const entry = original?.isConnected && entryFor(original, false);
  if (entry && keyOf(entry) === memory.key && fits(memory, original)) return [original];
  // Of twins that nothing tells apart, none can stand in for another.
  if (memory.twinned) return [];
  const namesakes = collect(document.documentElement).filter((other) => keyOf(other) === memory.key);
  return namesakes.map((other) => other.element).filter((element) => fits(memory, element));
}

class Numbering {
  crowds = new Map();

  constructor(next, everything) {
    this.next = next;
    this.groups = namesakesIn(everything);
  }

  numberOf(entry) {
    const namesakes = this.groups.get(keyOf(entry)) ?? [];
    if (namesakes.length > 1 && !this.crowds.has(namesakes))
      this.crowds.set(namesakes, { crowd: crowdOf(namesakes), rows: new Map() });
    const { crowd, rows } = this.crowds.get(namesakes) ?? {};
    const memory = memoryOf(entry, crowd);
    if (rows?.has(memory.row)) memory.twinned = rows.get(memory.row).twinned = true;
    rows?.set(memory.row, memory);
    const known = nodes.get(numbers.get(entry.element));
    // A number is kept only while it means the same.
    const same = known && known.key === memory.key && fits(known, entry.element);
    const number = same ? numbers.get(entry.element) : this.next++;
    numbers.set(entry.element, number);
    nodes.set(number, memory);
    if (nodes.size > MAX_NODES) nodes.delete(nodes.keys().next().value);
    return number;
  }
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
