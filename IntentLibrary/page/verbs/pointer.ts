// The verbs that use the pointer.

import { isControl, looksClickable, roleOf } from "../aria/roles";
import { isChecked } from "../aria/states";
import { isField } from "../dom/controls";
import { boxOf, dom } from "../dom/element";
import { FRAMES } from "../dom/frames";
import { identityOf, remember } from "../dom/identity";
import { closest, elementAt, focusedElement, selectAll } from "../dom/tree";
import { canScroll } from "../dom/visibility";
import { ClickGuard } from "../guards/click";
import { DropGuard, GrabGuard, landingOf, middleOf } from "../guards/drag";
import { hasFocus } from "../guards/focus";
import { resting } from "../guards/guard";
import { HoverGuard } from "../guards/hover";
import { ScrollGuard } from "../guards/scroll";
import { pointsOf, reaches } from "../locate/aim";
import { reach } from "../locate/reach";
import { rankFor } from "../locate/words";
import type { Point, ScrollArgs } from "../protocol";
import { isShown, isVisible } from "../widgets/shown";
import type { Verb } from "./verb";

// A destination of this many pixels has a before and an after.
const ROOMY = 12;

export const click: Verb<"click"> = (subject, args) => {
  const { element, query, options } = subject;
  const result = { already: false, mixed: isChecked(element) === null, resting: null, leavesField: false };
  if (args.checked !== null) {
    if (!rankFor("checkable", element)) return { outcome: "unsuitable" };
    if (!isShown(element)) return { outcome: "hidden" };
    if (isChecked(element) === args.checked) return { result: { ...result, already: true } };
    if (!args.checked && /radio$/.test(roleOf(element))) return { outcome: "radio" };
  }
  const heading = args.awaitsControl && roleOf(element) === "heading" && query.parts.at(-1)?.kind === "words";
  if (heading && !looksClickable(element) && !closest(element, isControl)) return { outcome: "heading" };
  const stir = resting && window === top && !args.again && !reaches(elementAt(resting.x, resting.y), element);
  const reached = reach(element, { ...options, offset: args.offset });
  if (reached.outcome !== "ready") return reached;
  const leavesField = isField(focusedElement()) && !hasFocus(element);
  return {
    result: { ...result, resting: stir ? resting : null, leavesField },
    reached,
    guard: () => new ClickGuard(subject, args),
  };
};

export const hover: Verb<"hover"> = (subject, offset) => {
  const reached = reach(subject.element, { ...subject.options, offset, hovering: true });
  return reached.outcome === "ready" ? { result: null, reached, guard: () => new HoverGuard(subject) } : reached;
};

export const grab: Verb<"grab"> = (subject, args) => {
  const reached = reach(subject.element, { ...subject.options, offset: args.offset });
  return reached.outcome === "ready" ? { result: null, reached, guard: () => new GrabGuard(subject, args) } : reached;
};

export const drop: Verb<"drop"> = (subject) => {
  const { element, query, options } = subject;
  const landing = options.at ? element : landingOf(element);
  const reached = reach(landing, { ...options, hovering: true });
  // Once the drag is under way, what is dragged may cover the destination.
  if (reached.outcome !== "ready" && !(reached.outcome === "covered" && query.prefer !== undefined)) return reached;
  const ready = reached.outcome === "ready" ? reached : null;
  const point = options.at ?? middleOf(landing) ?? ready?.point ?? pointsOf(landing).next().value;
  if (!point) return { outcome: "unreachable" };
  const result = { id: remember(element), roomy: Math.min(boxOf(landing).width, boxOf(landing).height) > ROOMY };
  return { result, reached: { ...ready, point }, guard: () => new DropGuard(subject) };
};

function scrollerFor(element: Element, axis: "x" | "y", named: boolean): Element | null {
  // A page locks itself while a dialog is open, though a script could still scroll it.
  const overflow = (node: Element) => getComputedStyle(node)[axis === "x" ? "overflowX" : "overflowY"];
  const locked = [document.documentElement, document.body].some((node) => node && overflow(node) === "hidden");
  const scrolls = (node: Element) => canScroll(node, axis) && !(locked && node === document.scrollingElement);
  const holder = closest(element, scrolls);
  if (holder || named) return holder;
  // An application may keep the page still and scroll its main pane.
  const area = (pane: Element) => dom(pane).clientWidth * dom(pane).clientHeight;
  const panes = selectAll(document, "*").filter((pane) => area(pane) > 0 && scrolls(pane) && isVisible(pane));
  return panes.sort((a, b) => area(b) - area(a))[0] ?? null;
}

function distanceFor(scroller: Element | null, { direction, amount }: ScrollArgs): Point {
  const {
    clientWidth = innerWidth,
    clientHeight = innerHeight,
    scrollHeight = 100_000,
  } = scroller ? dom(scroller) : {};
  const sign = /^(up|left|top)$/.test(direction) ? -1 : 1;
  if (/^(left|right)$/.test(direction)) return { x: sign * (amount ?? clientWidth), y: 0 };
  return { x: 0, y: sign * (/^(top|bottom)$/.test(direction) ? scrollHeight : (amount ?? clientHeight)) };
}

export const scroll: Verb<"scroll"> = (subject, args) => {
  const { element, query, options } = subject;
  const named = query.parts.at(-1)?.kind !== "root";
  if (named && !isShown(element)) return { outcome: "hidden" };
  if (dom(element).matches(FRAMES)) return { result: { frame: identityOf(element), wheel: null } };
  const scroller = scrollerFor(element, /left|right/.test(args.direction) ? "x" : "y", named);
  const distance = distanceFor(scroller, args);
  const guard = () => new ScrollGuard(subject, scroller, distance);
  if (scroller) return { result: { frame: null, wheel: null }, guard };
  const reached = named
    ? reach(element, { ...options, hovering: true })
    : { point: { x: innerWidth >> 1, y: innerHeight >> 1 } };
  if ("outcome" in reached && reached.outcome !== "ready") return reached;
  return { result: { frame: null, wheel: distance }, reached, guard };
};
