// Every operation that the host may call.

import { answerDialogs } from "./dialogs";
import { frameElement, frameElements } from "./dom/frames";
import { documentId, identityOf } from "./dom/identity";
import { calendarOf, pressBeside } from "./fields/calendar";
import { readParts } from "./fields/parts";
import { DropGuard, GrabGuard } from "./guards/drag";
import { isDragAnswered } from "./guards/drag_answer";
import { Block, Guard, guardWith } from "./guards/guard";
import { conclusionOf, installGuards } from "./guards/install";
import { KeyGuard } from "./guards/keys";
import { ScrollGuard } from "./guards/scroll";
import { TargetGuard } from "./guards/target";
import { TypingGuard } from "./guards/typing";
import { liftFrom, restoreCovers } from "./locate/aim";
import * as looks from "./locate/operations";
import { pathOf } from "./locate/portable";
import { coverOutcome } from "./locate/reach";
import type { LiftArgs, Lifted, Location, Obstacle, Operations } from "./protocol";
import { pageBusy } from "./readiness/busy";
import { takeActivity, traffic, watchActivity, watchTraffic } from "./readiness/traffic";
import { isErrorPage, step, survey } from "./step";
import { catchChooser, caughtInput } from "./uploads/chooser";
import { isShown } from "./widgets/shown";

/** Brings a point of a frame into view here. Until the step ends, input that comes here instead is held back. */
function lift({ id, point, options }: LiftArgs): Lifted | Obstacle {
  const frame = frameElement(id);
  if (!frame || !isShown(frame)) return { outcome: "hidden" };
  const found = liftFrom(frame, point, options.force);
  if (!found.point) return coverOutcome(found.cover, frame, options.explain);
  if (options.arming) new Block().arm(options.arming, found.lifted);
  else restoreCovers(found.lifted);
  return { outcome: "ready", point: found.point, sameOrigin: !!frame.contentDocument };
}

function locationOf(): Location {
  const [loading] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const status = loading?.responseStatus || null;
  return { url: location.href, title: document.title, document: documentId(), status, failed: isErrorPage() };
}

export const OPERATIONS: {
  [Name in keyof Operations]: (args: Operations[Name]["args"]) => Operations[Name]["result"];
} = {
  claim(shared) {
    installGuards();
    if (shared) watchTraffic();
    return null;
  },
  step,
  survey,
  busy: pageBusy,
  matches: looks.matches,
  nearestFrames: looks.nearestFrames,
  names: looks.names,
  targetNamed: looks.targetNamed,
  controls: (limit) => looks.controls({ limit }),
  frames: looks.frames,
  frameAt: (index) => looks.frameAt({ index }),
  aboutFrame({ id, testIdAttribute }) {
    const frame = frameElement(id);
    return frame && { path: pathOf(frame), facts: testIdAttribute ? looks.factsOf(frame, testIdAttribute) : null };
  },
  lift,
  readParts,
  calendar: calendarOf,
  pressBeside,

  block: (arming) => new Block().arm(arming) ?? null,
  limit: ({ guard, lifeMs }) => guardWith(guard, Guard)?.limit(lifeMs) ?? null,
  disarm: (id) => guardWith(id, Guard)?.disarm() ?? null,
  peek: (id) => conclusionOf(id, false),
  conclude: (id) => conclusionOf(id, true),
  apply: (args) => guardWith(args.guard, TargetGuard)?.applyInTime(args) ?? null,
  inspect: (id) => guardWith(id, TargetGuard)?.inspect() ?? null,
  copy: (id) => guardWith(id, KeyGuard)?.copy() ?? null,
  commit: (id) => guardWith(id, TypingGuard)?.commit() ?? false,
  awaitsTurn: ({ guard, after }) => guardWith(guard, TargetGuard)?.turn.isAwaited(after) ?? false,
  dragProgress: (id) => guardWith(id, GrabGuard)?.progress() ?? null,
  startDrag: (id) => guardWith(id, GrabGuard)?.start() ?? false,
  cancelDrag: (id) => guardWith(id, GrabGuard)?.cancel() ?? null,
  playDrag: ({ guard, point, drop }) => guardWith(guard, DropGuard)?.play(point, drop) ?? null,
  dragAnswered: isDragAnswered,
  scrollPosition: (id) => guardWith(id, ScrollGuard)?.position() ?? null,
  catchChooser,
  caughtInput,

  location: locationOf,
  dialogs: answerDialogs,
  watch(console) {
    watchActivity(console);
    return { document: documentId(), frames: frameElements().map(identityOf) };
  },
  traffic,
  activity: takeActivity,
};
