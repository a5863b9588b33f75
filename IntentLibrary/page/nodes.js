// The node= numbers of a surface, and what each stands for.

const MAX_NODES = 50_000;
const MAX_ROW_TEXT = 300;

// What each number stood for when it was handed out.
const nodes = new Map();
const numbers = new WeakMap();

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
