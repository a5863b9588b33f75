// Whether anything in the page has answered a drag that it follows with the pointer.

import { is, isElement } from "../dom/element";
import { closest, holds } from "../dom/tree";
import { ANSWER_MS, BUSY_MS } from "../protocol";
import { later } from "../readiness/clock";
import { pendingWork } from "../readiness/signals";
import { observe } from "./tracker";

const MOVES = ["pointermove", "mousemove", "pointerup", "mouseup"];

let answered = false;
let stored: string | null = null;
let ends: Element[] = [];
let stop = () => {};

function storedNow(): string {
  try {
    return JSON.stringify([localStorage, sessionStorage]);
  } catch {
    return "";
  }
}

/**
 * An answer is a change that the page makes while it handles the drag's events, or to either end of the drag or what
 * holds it; an input event; or what it stores or requests on the release. What a canvas does cannot be seen.
 */
export function watchDrag(end: Element, lifeMs: number, afresh: boolean): void {
  if (!afresh && ends.length) {
    ends.push(end);
    answered ||= isCanvas(end);
    return;
  }
  stop();
  [answered, stored, ends] = [isCanvas(end), null, [end]];
  let latest: Event | undefined;
  const concerns = ({ target }: MutationRecord) => {
    const element = isElement(target) ? target : target.parentElement;
    return ends.some((one) => holds(one, element) || holds(element, one));
  };
  const observer = observe((records) => {
    answered ||= !!latest && (!!latest.eventPhase || records.some(concerns));
  });
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const onMove = (event: Event) => {
    if (latest || (event as MouseEvent).buttons) latest = event;
    if (event.type === "pointerup" && !answered) stored = storedNow();
  };
  for (const type of MOVES) addEventListener(type, onMove, options);
  const onAnswer = ({ type, target }: Event) => {
    answered ||= type !== "scroll" || ends.some((one) => one === target);
  };
  for (const type of ["input", "change", "scroll"]) addEventListener(type, onAnswer, options);
  // The click that may follow the release is no part of the drag, and a page may well keep a record of clicks.
  const onClick = () => {
    answered = isDragAnswered();
    stored = null;
  };
  addEventListener("click", onClick, options);
  const stopThis = () => {
    observer?.disconnect();
    listening.abort();
    if (stop === stopThis) ends = [];
  };
  stop = stopThis;
  later(lifeMs + BUSY_MS + ANSWER_MS, stopThis);
}

const isCanvas = (element: Element) => closest(element, (node) => is(node, "canvas")) !== null;

export function isDragAnswered(): boolean {
  answered ||= (stored !== null && stored !== storedNow()) || pendingWork()?.kind === "request";
  if (answered) stop();
  return answered;
}
