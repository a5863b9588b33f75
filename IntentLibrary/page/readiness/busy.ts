// Whether the page, and an element in it, are ready for a step.

import { once } from "../dom/cache";
import { attr } from "../dom/element";
import { frameElements } from "../dom/frames";
import { ancestry, holds } from "../dom/tree";
import { BUSY_MS, type Busy, CHAIN_MS } from "../protocol";
import { isShown } from "../widgets/shown";
import { now } from "./clock";
import { pendingWork } from "./signals";
import { isLeaving } from "./traffic";

// These change how an element is painted, and neither where it is nor whether it shows.
const PAINT =
  /color$|shadow$|^(background|outline|fill|stroke|textDecoration|pointerEvents|offset$|computedOffset|easing|composite)/i;

// When a step first and last met each thing that is busy.
const met = once(() => new WeakMap<object, { first: number; last: number }>());
// One animation may follow another without end, so they share a bound.
const ANIMATIONS = {};

function bounded(kind: Busy["kind"], what: string, subject: object): Busy {
  const known = met().get(subject);
  // What a step has given up on is not waited for again. What it saw through has begun afresh.
  const goesOn = known && (known.last - known.first > BUSY_MS || now() - known.last < CHAIN_MS);
  const first = goesOn ? known.first : now();
  met().set(subject, { first, last: now() });
  return { kind, what, overdue: now() - first > BUSY_MS };
}

/** The first reason to wait, or else the first that is overdue. */
export const worst = (...reasons: (Busy | null | undefined)[]): Busy | null =>
  reasons.find((busy) => busy && !busy.overdue) ?? reasons.find(Boolean) ?? null;

/** A frame keeps its first, empty document until its own has come. */
function isAwaitingDocument(frame: HTMLIFrameElement): boolean {
  const isWanted = /^https?:/.test(frame.src) && !frame.srcdoc && frame.loading !== "lazy";
  return isWanted && frame.contentDocument?.URL === "about:blank" && isShown(frame);
}

export const pageBusy = (): Busy | null =>
  worst(
    isLeaving() ? { kind: "navigation", what: "a navigation", overdue: false } : null,
    pendingWork(),
    document.readyState === "complete" ? null : bounded("load", "the document's load", document),
    ...frameElements()
      .filter(isAwaitingDocument)
      .map((frame) => bounded("load", "a new frame", frame)),
  );

function isSettling(animation: Animation, element: Element): boolean {
  const effect = animation.effect as KeyframeEffect | null;
  if (animation.playState !== "running" || !effect || effect.pseudoElement || !holds(effect.target, element))
    return false;
  const { endTime, localTime } = effect.getComputedTiming();
  const endsSoon = typeof endTime === "number" && endTime - Number(localTime) < BUSY_MS;
  return endsSoon && effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => !PAINT.test(name)));
}

/** Without an element, as for something that is absent, any part of the page that says it is busy counts. */
export function elementBusy(element: Element | null): Busy | null {
  const holders = element ? ancestry(element) : [...document.querySelectorAll("[aria-busy=true]")].filter(isShown);
  for (const holder of holders) if (attr(holder, "aria-busy") !== "true") met().delete(holder);
  const busy = holders.filter((holder) => attr(holder, "aria-busy") === "true");
  const animated = element && document.getAnimations().some((animation) => isSettling(animation, element));
  if (!animated) met().delete(ANIMATIONS);
  return worst(
    ...busy.map((holder) => bounded("element", "an element that is aria-busy", holder)),
    animated ? bounded("element", "an animation", ANIMATIONS) : null,
  );
}
