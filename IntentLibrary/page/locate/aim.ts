// A point at which the element, and nothing else, gets the pointer.

import { isControl, looksClickable, roleOf, showsItself } from "../aria/roles";
import { controlOf, isBox } from "../dom/controls";
import { boxOf, dom, html, is } from "../dom/element";
import { frameMatrix, transformed } from "../dom/frames";
import { textOf } from "../dom/text";
import { ancestry, closest, elementAt, holds, parentOf } from "../dom/tree";
import { boxesOf, canScroll, hasRoom, ignoresPointer, isShape } from "../dom/visibility";
import type { Point } from "../protocol";
import { facesOf, isPlaceholderOf } from "../widgets/control";

const SPREAD = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98];
// Where in the viewport to put the element, in turn, to get it clear of sticky bars.
const PLACES = [0.5, 0.65, 0.35, 0.8, 0.2, 0.72, 0.28, 0.58, 0.42, 0.9, 0.1, 0.97, 0.03, 0.5];

export interface AimOptions {
  /** From the element's centre, as [dx, dy]. */
  offset?: readonly number[] | null;
  /** The element's own label is no cover. */
  labelled?: boolean;
  /** Looks through any cover. */
  force?: boolean;
}

/** A point, or else what covers the element. Neither, if the element is out of view. */
export interface Probe {
  point?: Point;
  /** The point is the middle of the element itself. */
  central?: boolean;
  cover?: Element | null;
  scrolled?: boolean;
}

export interface Aim extends Probe {
  /** These let the pointer through covers, until `restoreCovers`. */
  lifted: Animation[];
}

/** Whether input that goes to `hit` is input to `element`. */
export function reaches(hit: Element | null, element: Element): boolean {
  if (!hit) return false;
  if (facesOf(element).some((face) => holds(face, hit))) return true;
  if (!holds(hit, element) || !ignoresPointer(element)) return false;
  // The text in a button often lets the pointer through to the button. What passes the button too is lost to it.
  const passed = ancestry(element, hit);
  if (isControl(hit)) return !passed.some((node) => /^(button|link)$/.test(roleOf(node)));
  return !passed.some((node) => isControl(node) || showsItself(node)) && textOf(hit) === textOf(element);
}

/** A control inside the face that would take the click for itself, as a link in a label does. */
function isDiverted(hit: Element | null, face: Element, element: Element): boolean {
  const inner = closest(hit, (node) => node === face || node === element || isControl(node) || showsItself(node));
  if (!inner || inner === face || inner === element || !holds(face, inner) || textOf(inner) === textOf(element))
    return false;
  // A plain wrapper that is mostly one control stands for that control.
  const area = (one: Element) => boxOf(one).width * boxOf(one).height;
  return is(face, "label") || isControl(face) || looksClickable(face) || area(inner) < area(face) * 0.4;
}

const middle = (box: DOMRect, offset?: AimOptions["offset"]): Point => ({
  x: box.left + box.width / 2 + (offset?.[0] ?? 0),
  y: box.top + box.height / 2 + (offset?.[1] ?? 0),
});

export const centreOf = (element: Element, offset?: AimOptions["offset"]): Point =>
  middle(boxesOf(element)[0] ?? boxOf(element), offset);

export function* pointsOf(face: Element, offset?: AimOptions["offset"]): Generator<Point, undefined> {
  if (offset) {
    yield transformed(null, middle(boxOf(face), offset));
    return;
  }
  for (const box of boxesOf(face)) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    if (width <= 0 || height <= 0) continue;
    for (const down of SPREAD) {
      for (const across of SPREAD) yield { x: Math.floor(left + width * across), y: Math.floor(top + height * down) };
    }
  }
  if (!isShape(face)) return;
  // A thin curve can lie between all the points of its box.
  for (const share of SPREAD)
    yield transformed(face.getScreenCTM(), face.getPointAtLength(face.getTotalLength() * share));
}

/** A floating label or a drawn placeholder may lie over its field. */
const isOwnLabel = (hit: Element, field: Element) =>
  controlOf(closest(hit, controlOf)) === field || isPlaceholderOf(field, hit);

/** Looks without scrolling. */
export function probe(element: Element, { offset, labelled }: AimOptions = {}): Probe {
  let cover: Element | null = null;
  let diverted: Point | undefined;
  let first = true;
  for (const face of facesOf(element).filter(hasRoom)) {
    for (const point of pointsOf(face, offset)) {
      const hit = elementAt(point.x, point.y);
      if (reaches(hit, element) || (labelled && hit && isOwnLabel(hit, element))) {
        const around = facesOf(element).find((one) => holds(one, hit)) ?? face;
        if (offset || !isDiverted(hit, around, element)) return { point, central: first && around === element };
        if (!is(around, "label")) diverted ??= point;
      } else if (hit && (!cover || holds(cover, element))) cover = hit;
      first = false;
    }
  }
  return diverted ? { point: diverted } : { cover };
}

const viewOf = (scroller: Element) =>
  scroller === document.scrollingElement ? new DOMRect(0, 0, innerWidth, innerHeight) : boxOf(scroller);

/** Whether nothing that scrolls around the element keeps this point of it out of sight. */
function isInView(element: Element, { x, y }: Point): boolean {
  const views = ancestry(parentOf(element))
    .filter((node) => canScroll(node))
    .map(viewOf);
  return views.every((box) => x >= box.left && x < box.right && y >= box.top && y < box.bottom);
}

/** Scrolls what holds the element until `where()` is at `place`, a share of the viewport's height. */
function scrollToPlace(element: Element, where: () => Point, place: number): void {
  for (const node of ancestry(parentOf(element))) {
    if (!canScroll(node)) continue;
    const box = viewOf(node);
    const { x, y } = where();
    const left = x < box.left || x >= box.right || place !== PLACES[0] ? x - box.left - box.width * place : 0;
    dom(node).scrollBy({ left, top: y - box.top - box.height * place, behavior: "instant" });
  }
}

/** Scrolls until `attempt` finds a point. A cover that no scrolling could get clear of is not tried against. */
function scrollClear(element: Element, where: () => Point, attempt: () => Probe): Probe {
  let found = attempt();
  const { point, cover } = found;
  const isEverywhere = () => [1, innerHeight - 2].every((y) => elementAt(where().x, y) === cover);
  // A long list may ignore the pointer until it has stopped scrolling.
  const isResting = () => holds(found.cover, element) && ignoresPointer(element) && isInView(element, where());
  if (point || isResting() || (cover && isEverywhere() && !holds(cover, element))) return found;
  dom(element).scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  for (const place of PLACES) {
    scrollToPlace(element, where, place);
    found = attempt();
    if (found.point || isResting()) break;
  }
  return { ...found, scrolled: true };
}

/** Lets the pointer through a cover until the returned animation is cancelled. It leaves no mark in the DOM. */
export const seeThrough = (cover: Element): Animation =>
  dom(cover).animate({ pointerEvents: ["none", "none"] }, 60_000);

export function restoreCovers(lifted: Animation[]): void {
  for (const animation of lifted) animation.cancel();
}

/** Scrolls, then looks through each cover that `yields`. */
function clearWay(
  element: Element,
  where: () => Point,
  attempt: () => Probe,
  yields: (cover: Element) => boolean,
): Aim {
  const first = scrollClear(element, where, attempt);
  let found = first;
  const lifted = [];
  while (found.cover && !holds(found.cover, element) && yields(found.cover) && lifted.length < 20) {
    lifted.push(seeThrough(found.cover));
    found = attempt();
  }
  if (found.point) return { ...found, lifted };
  restoreCovers(lifted);
  return { ...first, lifted: [] };
}

const isSmall = (element: Element) => Number(html(element).offsetWidth) * Number(html(element).offsetHeight) < 10_000;

export function aim(element: Element, options: AimOptions): Aim {
  const face = facesOf(element).findLast(hasRoom) ?? element;
  // A styled stand-in beside a checkbox is a part of it, not a cover.
  const standsIn = (cover: Element) => isBox(element) && parentOf(element) === parentOf(cover) && isSmall(cover);
  return clearWay(
    face,
    () => centreOf(face, options.offset),
    () => probe(element, options),
    (cover) => options.force || standsIn(cover),
  );
}

/** Brings a point of a frame into view here, and returns where it is or what covers it. */
export function liftFrom(frame: HTMLElement, inner: Point, force = false): Aim {
  const where = () => transformed(frameMatrix(frame), inner);
  const attempt = () => {
    const point = where();
    const hit = elementAt(point.x, point.y);
    return hit === frame ? { point } : { cover: hit };
  };
  return clearWay(frame, where, attempt, () => force);
}
