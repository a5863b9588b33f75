// Reading and finding the text of elements.

const BREAKS = /^(br|div|p|li|tr|td|th|h[1-6]|dd|dt|section|article|header|footer|ul|ol|table|form|option|legend)$/;
const UNSEEN = "\\u00ad\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069\\ufeff";
const INVISIBLE = new RegExp(`[${UNSEEN}]`, "g");

const tidy = (text) => text.replace(INVISIBLE, "").replace(/\s+/g, " ").trim().normalize();
/** The form in which words are compared: case, runs of spaces and a trailing colon or star do not count. */
const loose = (text) => {
  const lower = tidy(text).toLowerCase();
  return lower.replace(/[\s:*]+$/, "") || lower;
};
const isButtonInput = (element) => element.localName === "input" && /^(button|submit|reset)$/.test(element.type);

function rawText(element, skip) {
  if (isButtonInput(element)) return element.value;
  let text = "";
  for (const node of childrenOf(element)) {
    if (node.nodeType === Node.TEXT_NODE) text += node.data;
    else if (node.nodeType === Node.ELEMENT_NODE && !NOT_CONTENT.has(node.localName) && !skip?.(node)) {
      text += BREAKS.test(node.localName) ? ` ${rawText(node, skip)} ` : rawText(node, skip);
    }
  }
  return text;
}

function textOf(element, skip) {
  const simple = !element.firstElementChild && !element.shadowRoot && !/^(slot|input)$/.test(element.localName);
  return tidy(simple ? element.textContent : rawText(element, skip));
}

/** The text that is directly in the element, as "Kettle" in `<li>Kettle <button>Add</button></li>`. */
function ownText(element) {
  let text = "";
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === Node.TEXT_NODE) text += node.data;
    else if (node.nodeType === Node.ELEMENT_NODE) text += " ";
  }
  return text;
}

/** A pattern that finds `text` in raw markup text, where spaces may be missing or many. */
function roughPattern(text) {
  const spelled = (char) =>
    char === char.normalize("NFD")
      ? char.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&")
      : `(?:${char}|${char.normalize("NFD")})`;
  return new RegExp([...tidy(text).replaceAll(" ", "")].slice(0, 100).map(spelled).join(`[\\s${UNSEEN}]*`), "iu");
}

/** The texts that the element answers to. In one that shows, the parts that do not are left out. */
function textsOf(element) {
  if (!element.firstElementChild) return [textOf(element)];
  return [
    textOf(element, isRendered(element) ? (node) => !isRendered(node) && node.localName !== "option" : undefined),
    ownText(element),
  ];
}

/** The smallest elements in `scope` whose raw text passes `pattern`. Branches that lack the text are not entered. */
function holdersOf(scope, pattern) {
  const holders = [];
  const descend = (parent) => {
    let deeper = false;
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      if (!pattern.test(child.textContent)) continue;
      deeper = true;
      if (NOT_CONTENT.has(child.localName)) continue;
      if (!descend(child) || pattern.test(ownText(child))) holders.push(child);
    }
    return deeper;
  };
  for (const root of rootsIn(scope)) {
    const deeper = descend(root);
    const self = root.host ?? (root === document ? null : root);
    if (self && pattern.test(deeper ? ownText(root) : root.textContent)) holders.push(self);
  }
  const buttons = selectAll(scope, "input[type=button], input[type=submit], input[type=reset]");
  // Hidden text can lie in the middle of what shows.
  const split = selectAll(scope, '[hidden], [style*="none"]').map(ownerOf);
  const across = (parent) =>
    parent && !pattern.test(parent.textContent) && parent.textContent.length < 500 && pattern.test(textsOf(parent)[0]);
  return [...holders, ...buttons.filter((button) => pattern.test(button.value)), ...new Set(split.filter(across))];
}
