// Accessible names, after the W3C's Accessible Name Computation.

const NAMED_BY_CONTENT = words(`button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox
  menuitemradio option radio row rowheader switch tab term tooltip treeitem`);
const CAPTIONS = new Map([
  ["fieldset", "legend"],
  ["table", "caption"],
  ["svg", "title"],
]);
const DEFAULT_LABELS = new Map([
  ["submit", "Submit"],
  ["reset", "Reset"],
]);

function referencesOf(element, attribute) {
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.map((id) => element.getRootNode().getElementById?.(id)).filter(Boolean);
}

const isUnspoken = (element) => element.getAttribute("aria-hidden") === "true" || !isRendered(element);

function nameOf(element) {
  return tidy(alternative(element, { root: element, seen: new Set() }, false));
}

/** The text that stands for `element`. `inside` tells that it is a part of another element's name. */
function alternative(element, walk, inside) {
  if (!walk.referenced) {
    const seen = new Set();
    const named = referencesOf(element, "aria-labelledby").map((source) =>
      alternative(source, { root: source, seen, referenced: true }, source !== element || !isField(element)),
    );
    if (named.join("").trim()) return named.join(" ");
  }
  walk.seen.add(element);
  const role = roleOf(element);
  if (inside && /^(textbox|searchbox|combobox|listbox|slider|spinbutton)$/.test(role)) return embeddedValue(element);
  const label = element.getAttribute("aria-label")?.trim() || nativeName(element, walk);
  if (label) return label;
  const content = inside || NAMED_BY_CONTENT.has(role) ? contentName(element, walk) : "";
  if (content.trim()) return content;
  const hint = ["title", "placeholder", "aria-placeholder"].map((name) => element.getAttribute(name)).find(Boolean);
  return hint ?? content;
}

function embeddedValue(control) {
  if (control.localName === "select") return [...control.selectedOptions].map((option) => option.label).join(" ");
  if (control.type === "password") return "";
  return control.getAttribute("aria-valuetext") ?? control.getAttribute("aria-valuenow") ?? fieldValue(control);
}

function nativeName(element, walk) {
  const tag = element.localName;
  const sources = CAPTIONS.has(tag)
    ? [...element.children].filter((child) => child.localName === CAPTIONS.get(tag))
    : [];
  if (tag === "svg") return sources[0]?.textContent;
  if (/^(input|select|textarea|button|meter|output|progress)$/.test(tag)) sources.push(...labelsOf(element));
  const unseen = sources.filter((source) => !walk.seen.has(source));
  const labelled = unseen.map((source) => alternative(source, { ...walk, root: source, hidden: undefined }, true));
  if (labelled.join("").trim()) return labelled.join(" ");
  if (isButtonInput(element)) return element.value || DEFAULT_LABELS.get(element.type);
  if (tag === "option" || tag === "optgroup") return element.label;
  return /^(img|area|input)$/.test(tag) ? element.getAttribute("alt") : "";
}

function contentName(element, walk) {
  let text = generatedText(element, "::before");
  for (const node of childrenOf(element)) {
    if (node.nodeType === Node.TEXT_NODE) text += node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || walk.seen.has(node) || /^(script|style)$/.test(node.localName)) continue;
    // Inside something hidden, hidden parts count: it would have no name otherwise.
    walk.hidden ??= !isRendered(walk.root);
    if (walk.hidden ? node.getAttribute("aria-hidden") === "true" : isUnspoken(node)) continue;
    const part = alternative(node, walk, true);
    const inline = /^(inline|contents)$/.test(getComputedStyle(node).display) && !/^(br|img|svg)$/.test(node.localName);
    text += inline && !node.hasAttribute("aria-label") ? part : ` ${part} `;
  }
  return text + generatedText(element, "::after");
}

function generatedText(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const content = style.content;
  if (!content.includes('"') || style.display === "none") return "";
  // The text after a slash is the alternative for what comes before it.
  const strings =
    content
      .replace(/url\(".*?"\)/g, "")
      .split(/(?<="|^) ?\/ (?=")/)
      .pop()
      .match(/"(?:[^"\\]|\\.)*"/g) ?? [];
  const text = strings.map((string) => string.slice(1, -1).replace(/\\(["\\])/g, "$1")).join("");
  // Icon fonts draw their glyphs from the private use area.
  const spoken = text.replace(/[\ue000-\uf8ff]|\\[0-9a-f]+ ?/g, "");
  return style.display === "inline" ? spoken : ` ${spoken} `;
}

/** What a person reads in a label: its text, less that of the controls in it. */
const labelText = (label) => textOf(label, (node) => node.localName === "select");

/** What tells a nameless element apart. */
const markOf = (element) =>
  idOf(element) ? `#${idOf(element)}` : element.classList.length ? `.${element.classList[0]}` : "";

/** A role and a name to call the element by in messages. */
function describe(element) {
  const role = roleOf(element);
  const name = nameOf(element) || (isField(element) ? "" : textOf(element, (node) => !isRendered(node)));
  return {
    role: role || (name ? element.localName : element.localName + markOf(element)),
    name: name.length > 400 ? "" : name,
  };
}
