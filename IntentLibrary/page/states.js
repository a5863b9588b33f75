// Whether an element can be seen and used.

const TEXT_INPUTS = /^(text|search|url|tel|email|password|number)$/;
const VALUE_INPUTS = /^(date|time|datetime-local|month|week|range|color)$/;

const isBox = (element) => element.localName === "input" && /^(checkbox|radio)$/.test(element.type);

function labelsOf(control) {
  // `control.labels` walks the whole document for each control.
  if (!look.labels) {
    look.labels = new Map();
    for (const label of selectAll(document, "label")) {
      const labelled = label.control;
      if (labelled) look.labels.set(labelled, [...(look.labels.get(labelled) ?? []), label]);
    }
  }
  return look.labels.get(control) ?? [];
}

/** A component may hide its real slider or combobox inside what it draws. */
function standInFor(input) {
  if (input.localName !== "input" || (input.type !== "range" && input.getAttribute("role") !== "combobox")) return null;
  return isRendered(input) && isSpeck(input)
    ? closest(parentOf(input), (node) => hasRoom(node) && !isSpeck(node))
    : null;
}

/** Made too small to see, as text for screen readers is. */
function isSpeck(element) {
  const { width, height } = element.getBoundingClientRect();
  const { clip, clipPath } = getComputedStyle(element);
  return width * height <= 1 || /^rect\((0px,? ?){4}\)/.test(clip) || clipPath === "inset(50%)";
}

/** What a person can click to use the element. A styled checkbox is often invisible itself. */
const facesOf = (element) => (isBox(element) ? [element, ...labelsOf(element)] : [standInFor(element) ?? element]);

const imageOf = (area) => selectAll(document, `img[usemap="#${CSS.escape(area.closest("map")?.name ?? "")}"]`)[0];

function areaBox(area) {
  const image = imageOf(area).getBoundingClientRect();
  const numbers = area.coords.split(/[\s,]+/).map(Number);
  const [x, y, radius] = numbers;
  const corners = /^circ/i.test(area.shape) ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const [xs, ys] = [0, 1].map((axis) => corners.filter((_, index) => index % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return ys.length
    ? new DOMRect(image.left + left, image.top + top, Math.max(...xs) - left, Math.max(...ys) - top)
    : image;
}

function boxesOf(element) {
  const boxes = [...element.getClientRects()].filter((box) => box.width > 0 && box.height > 0);
  if (boxes.length) return boxes;
  if (element.localName === "area") return imageOf(element) ? [areaBox(element)] : [];
  // The box of a level or upright SVG line leaves its stroke out.
  const line = element.getTotalLength?.() && element.getBoundingClientRect();
  if (line) return [new DOMRect(line.left - 1, line.top - 1, line.width + 2, line.height + 2)];
  // An element with `display: contents`, or a link around floats, takes its room through its children.
  if (!/^(contents|inline)$/.test(getComputedStyle(element).display)) return [];
  return [...childrenOf(element)].flatMap((node) => {
    if (node.nodeType === Node.ELEMENT_NODE) return boxesOf(node);
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].filter((box) => box.width > 0 && box.height > 0);
  });
}

function isRendered(element) {
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  if (element.localName === "area") return imageOf(element)?.checkVisibility() === true;
  const style = getComputedStyle(element);
  return style.display === "contents" && style.visibility === "visible" && isRendered(parentOf(element));
}

const hasRoom = (element) => isRendered(element) && boxesOf(element).length > 0;

/** Whether the element takes room on the page. */
const isShown = (element) => hasRoom(element) || facesOf(element).some(hasRoom);

/** Form controls are often transparent over a styled stand-in, and still what a person uses. */
function isTransparent(element) {
  if (/^(input|select|textarea)$/.test(element.localName)) return isTransparent(parentOf(element));
  return element.checkVisibility() && !element.checkVisibility({ opacityProperty: true });
}

function isOffPage(element) {
  const own = element.getBoundingClientRect();
  const box = own.width && own.height ? own : boxesOf(element)[0];
  if (box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight) return false;
  let fixed = false;
  for (let node = element; node && node !== document.documentElement && !fixed; node = parentOf(node)) {
    if (node !== element && node !== document.body && canScroll(node)) return false;
    fixed = getComputedStyle(node).position === "fixed";
  }
  const before = document.dir === "rtl" ? box.left + scrollX >= innerWidth : box.right + scrollX <= 0;
  return fixed || before || box.bottom + scrollY <= 0;
}

/** The boxes around the element that cut off what does not fit in them, and cannot be scrolled by hand. */
function clipsOf(element) {
  const clips = [];
  let { position } = getComputedStyle(element);
  for (let node = parentOf(element); node && node !== document.body && position !== "fixed"; node = parentOf(node)) {
    const style = getComputedStyle(node);
    // What is placed absolutely escapes the boxes up to the one that it is placed in.
    if (position === "absolute" && style.position === "static" && style.transform === "none") continue;
    position = style.position;
    if (/^(hidden|clip)( hidden| clip)?$/.test(style.overflow) && !/^(inline|contents)$/.test(style.display))
      clips.push(node.getBoundingClientRect());
  }
  return clips;
}

/** As in a closed accordion. */
const isFolded = (element) => clipsOf(element).some((clip) => clip.width === 0 || clip.height === 0);

/** As on a slide of a carousel that is not the current one. */
function isOffStage(element) {
  const box = element.getBoundingClientRect();
  return clipsOf(element).some((clip) => box.left >= clip.right || box.right <= clip.left);
}

/** Whether a person could see the element, after scrolling if need be. */
const isVisible = (element) =>
  facesOf(element).some((face) => hasRoom(face) && !isTransparent(face) && !isOffPage(face) && !isFolded(face));

/** Whether the page has set the element aside, as it does with all that is behind a modal dialog. */
function isSetAside(element) {
  look.modals ??= selectAll(document, "dialog:modal, [aria-modal=true]").filter(isShown);
  if (look.modals.length && !look.modals.some((modal) => holds(modal, element))) return true;
  return closest(element, (node) => node.hasAttribute("inert") || node.getAttribute("aria-hidden") === "true") !== null;
}

/** Null if the element is enabled, and otherwise why it is not. */
function whyDisabled(element) {
  for (let node = element.localName === "label" ? (element.control ?? element) : element; node; node = parentOf(node)) {
    if (node.hasAttribute("inert")) return "it is inert";
    if (node.getAttribute("aria-disabled") === "true") return "aria-disabled";
    if (node.localName !== "fieldset" && node.matches(":disabled")) {
      return node.hasAttribute("disabled") ? "" : "in a disabled fieldset";
    }
  }
  return null;
}

function controlKind(element) {
  if (element.localName === "select") return element.multiple ? "multiselect" : "select";
  if (element.localName === "textarea") return "text";
  if (element.localName !== "input") return element.isContentEditable ? "editor" : "other";
  if (/^(checkbox|radio|password|file)$/.test(element.type)) return element.type;
  return TEXT_INPUTS.test(element.type) ? "text" : VALUE_INPUTS.test(element.type) ? "value" : "other";
}

const isField = (element) => /^(text|password|value|editor)$/.test(controlKind(element));
const isReadOnly = (element) => element.readOnly === true || element.getAttribute("aria-readonly") === "true";

/** "true", "false", "mixed", or null if the element has no such state. */
function stateOf(element, name) {
  if (name === "disabled") return String(whyDisabled(element) !== null);
  if (name === "checked" && isBox(element)) return element.indeterminate ? "mixed" : String(element.checked);
  if (name === "selected" && element.localName === "option") return String(element.selected);
  if (name === "expanded" && element.localName === "summary") return String(element.parentElement.open === true);
  if (name === "level") return element.getAttribute("aria-level") ?? /^h([1-6])$/.exec(element.localName)?.[1] ?? null;
  return element.getAttribute(`aria-${name}`);
}
