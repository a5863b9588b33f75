// Guards across documents. One that goes during a step leaves its verdict to the next, which holds the input back.

import { once } from "../dom/cache";
import { dom, is } from "../dom/element";
import { FRAMES } from "../dom/frames";
import { focusedElement } from "../dom/tree";
import type { Conclusion, Verdict } from "../protocol";
import { now } from "../readiness/clock";
import { isLeaving } from "../readiness/traffic";
import { withBuiltIns } from "../shared_world";
import { withStorage } from "../storage";
import { ClickGuard } from "./click";
import { Block, type Guard, guardWith, hasStrayInput, hearsAll, isFirst, listen, recent } from "./guard";
import { TargetGuard } from "./target";

const KEY = "IntentLibrary.verdict";

interface Handover {
  verdict: Verdict;
  // By the wall clock, which both documents share.
  expires: number;
  isTop: boolean;
  // More input may come: the rest of ours, or that of a keyword which starts over.
  isOpen: boolean;
  setsValue: boolean;
}

let pressConfirmed: Guard | null = null;
let inherited: Handover | null = null;

/** Holds back, in a new document, the input that was aimed at the one before. */
class Quarantine extends Block {
  protected override on(event: Event, hit: Element): void {
    if (event.isTrusted) super.on(event, hit);
    if (!this.judgesScripts || !/^(input|change)$/.test(event.type) || !is(hit, "select")) return;
    this.miss(event);
    for (const option of hit.options) option.selected = option.defaultSelected;
  }
}

function handOver() {
  const guard = recent.find((one) => one instanceof TargetGuard);
  const wasActive = !!guard?.isActive;
  guard?.leave();
  let left = recent[0] instanceof Quarantine && recent[0].isActive ? inherited : null;
  // With nothing left for it, a host that has confirmed the press takes the navigation for the click.
  const isKnown = guard?.collected || (guard?.state === "done" && guard === pressConfirmed);
  if (guard && !isKnown && now() < guard.expires) {
    const isOpen = guard.state !== "done" || (wasActive && guard.byKeyword);
    const expires = Date.now() + guard.expires - now();
    left = { verdict: guard.verdict, expires, isTop: window === top, isOpen, setsValue: guard.judgesScripts };
  }
  if (left) withStorage((storage) => storage.setItem(KEY, JSON.stringify(left)));
  // The document may come back from the browser's cache.
  for (const one of recent) one.end();
}

function takeOver(isOurs: (left: Handover) => boolean) {
  const left: Handover | null = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
  if (!left || !isOurs(left)) return;
  sessionStorage.removeItem(KEY);
  inherited = left;
}

export const installGuards = once(() => {
  listen(window);
  addEventListener("pagehide", () => withBuiltIns(handOver));
  if (isFirst) takeOver(({ isTop }) => window === top || !isTop);
  if (inherited?.isOpen && inherited.expires > Date.now()) {
    const quarantine = new Quarantine();
    quarantine.judgesScripts = inherited.setsValue;
    quarantine.arm({ guard: inherited.verdict.guard, lifeMs: inherited.expires - Date.now() });
  }
  return true;
});

/** What is known of a guard's input. With `allSent`, the guard judges it and ends. */
export function conclusionOf(id: number, allSent: boolean): Conclusion {
  const guard = guardWith(id, TargetGuard);
  if (!guard) {
    takeOver((left) => left.verdict.guard === id);
    if (allSent) guardWith(id, Block)?.end();
    const verdict = inherited?.verdict.guard === id ? inherited.verdict : null;
    return { verdict, pending: false, gone: true, leaving: false, certain: isFirst && !hasStrayInput };
  }
  if (!allSent && guard instanceof ClickGuard && guard.state === "begun" && !isFirst) pressConfirmed = guard;
  const pending = allSent && !guard.isLate() && guard.conclude();
  // Only the press of a drag is concluded as begun, and its guard goes on.
  if (allSent && !pending && guard.state !== "begun") {
    guard.collected = true;
    guard.end();
  }
  // A press that goes into a frame takes the focus there.
  const certain = hearsAll() && !dom(focusedElement()).matches(FRAMES);
  return { verdict: guard.verdict, pending, gone: false, leaving: isLeaving(), certain };
}
