// Guards across documents. One that goes during a step leaves its verdict to the next, which holds the input back.

import { once } from "../dom/cache";
import { dom } from "../dom/element";
import { FRAMES } from "../dom/frames";
import { focusedElement } from "../dom/tree";
import type { Conclusion, Verdict } from "../protocol";
import { now } from "../readiness/clock";
import { isLeaving } from "../readiness/traffic";
import { withBuiltIns } from "../shared_world";
import { withStorage } from "../storage";
import { Block, guardWith, hasStrayInput, hearsAll, isFirst, listen, recent } from "./guard";
import { TargetGuard } from "./target";

const KEY = "IntentLibrary.verdict";

interface Handover {
  verdict: Verdict;
  // By the wall clock, which both documents share.
  expires: number;
  isTop: boolean;
}

let inherited: Verdict | undefined;

function handOver() {
  const guard = recent.find((one) => one instanceof TargetGuard);
  guard?.leave();
  if (guard && !guard.collected && now() < guard.expires) {
    const left: Handover = {
      verdict: guard.verdict,
      expires: Date.now() + guard.expires - now(),
      isTop: window === top,
    };
    withStorage((storage) => storage.setItem(KEY, JSON.stringify(left)));
  }
  // The document may come back from the browser's cache.
  for (const one of recent) one.end();
}

function takeOver(isOurs: (left: Handover) => boolean): Handover | null {
  const left: Handover | null = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
  if (!left || !isOurs(left)) return null;
  sessionStorage.removeItem(KEY);
  inherited = left.verdict;
  return left;
}

export const installGuards = once(() => {
  listen(window);
  addEventListener("pagehide", () => withBuiltIns(handOver));
  const left = isFirst ? takeOver(({ isTop }) => window === top || !isTop) : null;
  if (left && left.verdict.state !== "done" && left.expires > Date.now())
    new Block().arm({ guard: left.verdict.guard, lifeMs: left.expires - Date.now() });
  return true;
});

/** What is known of a guard's input. With `allSent`, the guard judges it and ends. */
export function conclusionOf(id: number, allSent: boolean): Conclusion {
  const guard = guardWith(id, TargetGuard);
  if (!guard) {
    takeOver((left) => left.verdict.guard === id);
    if (allSent) guardWith(id, Block)?.end();
    const verdict = inherited?.guard === id ? inherited : null;
    return { verdict, pending: false, gone: true, leaving: false, certain: isFirst && !hasStrayInput };
  }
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
