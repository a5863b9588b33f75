// Whether an element itself is drawn, and where.

import { boxOf, dom, is, isElement } from "./element";
import { childrenOf, holds, parentOf, selectAll } from "./tree";

/** Made too small to see, as text for screen readers is. */
export function isSpeck(element: Element): boolean {
  const { width, height } = boxOf(element);
  const { clip, clipPath } = getComputedStyle(element);
  return width * height <= 1 || /^rect\((0px,? ?){4}\)/.test(clip) || clipPath === "inset(50%)";
}

export const ignoresPointer = (element: Element): boolean => getComputedStyle(element).pointerEvents === "none";

const imageOf = (area: Element) =>
  selectAll(document, `img[usemap="#${CSS.escape(area.closest("map")?.name ?? "")}"]`)[0];

function areaBox(area: HTMLAreaElement, image: DOMRect): DOMRect {
  const numbers = area.coords.split(/[\s,]+/).map(Number);
  const [x = 0, y = 0, radius = 0] = numbers;
  const corners = /^circ/i.test(area.shape) ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const along = (axis: number) => corners.filter((_, index) => index % 2 === axis);
  const [xs, ys] = [along(0), along(1)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return ys.length
    ? new DOMRect(image.left + left, image.top + top, Math.max(...xs) - left, Math.max(...ys) - top)
    : image;
}

export const isShape = (element: Element): element is SVGGeometryElement =>
  typeof (element as SVGGeometryElement).getTotalLength === "function";

export function boxesOf(node: Node): DOMRect[] {
  const filled = (boxes: DOMRectList) => [...boxes].filter((box) => box.width > 0 && box.height > 0);
  if (!isElement(node)) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return filled(range.getClientRects());
  }
  const boxes = filled(dom(node).getClientRects());
  if (boxes.length) return boxes;
  if (is(node, "area")) {
    const image = imageOf(node);
    return image ? [areaBox(node, boxOf(image))] : [];
  }
  // The box of a level or upright SVG line leaves its stroke out.
  const line = isShape(node) && node.getTotalLength() && boxOf(node);
  if (line) return [new DOMRect(line.left - 1, line.top - 1, line.width + 2, line.height + 2)];
  // An element with `display: contents`, or a link around floats, takes its room through its children.
  return /^(contents|inline)$/.test(getComputedStyle(node).display) ? [...childrenOf(node)].flatMap(boxesOf) : [];
}

export function isRendered(element: Element | null): boolean {
  if (!element) return false;
  if (dom(element).checkVisibility({ visibilityProperty: true })) return true;
  if (is(element, "area")) return imageOf(element)?.checkVisibility() === true;
  const style = getComputedStyle(element);
  return style.display === "contents" && style.visibility === "visible" && isRendered(parentOf(element));
}

export const hasRoom = (element: Element): boolean => isRendered(element) && boxesOf(element).length > 0;

export function canScroll(element: Element, axis?: "x" | "y"): boolean {
  const style = getComputedStyle(element);
  const scrolls = (overflow: string) => element === document.scrollingElement || /auto|scroll/.test(overflow);
  const own = dom(element);
  const vertical = axis !== "x" && own.scrollHeight > own.clientHeight + 1 && scrolls(style.overflowY);
  return vertical || (axis !== "y" && own.scrollWidth > own.clientWidth + 1 && scrolls(style.overflowX));
}

export function isOffPage(element: Element): boolean {
  const own = boxOf(element);
  const box = own.width && own.height ? own : (boxesOf(element)[0] ?? own);
  if (box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight) return false;
  for (let node: Element | null = element; node && node !== document.documentElement; node = parentOf(node)) {
    if (node !== element && node !== document.body && canScroll(node)) return false;
    if (getComputedStyle(node).position === "fixed") return true;
  }
  const before = document.dir === "rtl" ? box.left + scrollX >= innerWidth : box.right + scrollX <= 0;
  return before || box.bottom + scrollY <= 0;
}

/** The boxes around the element that cut off what does not fit in them, and cannot be scrolled by hand. */
function clipsOf(element: Element): DOMRect[] {
  const clips = [];
  let { position } = getComputedStyle(element);
  for (let node = parentOf(element); node && node !== document.body && position !== "fixed"; node = parentOf(node)) {
    const style = getComputedStyle(node);
    // What is placed absolutely escapes the boxes up to the one that it is placed in.
    if (position === "absolute" && style.position === "static" && style.transform === "none") continue;
    position = style.position;
    if (/^(hidden|clip)( hidden| clip)?$/.test(style.overflow) && !/^(inline|contents)$/.test(style.display))
      clips.push(boxOf(node));
  }
  return clips;
}

/** As in a closed accordion. */
export const isFolded = (element: Element): boolean =>
  clipsOf(element).some((clip) => clip.width === 0 || clip.height === 0);

/** As on a slide of a carousel that is not the current one. */
export function isOffStage(element: Element): boolean {
  const box = boxOf(element);
  return clipsOf(element).some((clip) => box.left >= clip.right || box.right <= clip.left);
}

export function isMoving(element: Element): boolean {
  const moves = ({ playState, effect }: Animation) =>
    playState === "running" && holds((effect as KeyframeEffect | null)?.target, element);
  return document.getAnimations().some(moves);
}
