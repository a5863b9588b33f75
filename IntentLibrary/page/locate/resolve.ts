// A query in this document: its matches, the one that wins, and the frames where the search goes on.

import { isControl, roleOf } from "../aria/roles";
import { append } from "../dom/cache";
import { is, shadowOf } from "../dom/element";
import { frameElements, intoFrame } from "../dom/frames";
import { identityOf } from "../dom/identity";
import { ancestry, compareOrder, holds, inOrder, type Scope, type Test } from "../dom/tree";
import { isOffStage, isSpeck } from "../dom/visibility";
import type { Part, Query, Summary, Want } from "../protocol";
import { facesOf } from "../widgets/control";
import { isSetAside, isShown, isVisible } from "../widgets/shown";
import { isBehindBackdrop } from "./backdrop";
import { isItem } from "./items";
import { matchPart } from "./matchers";
import { nearestTo } from "./near";
import { knowsNode } from "./nodes";
import { LIKELY } from "./words";

interface Matches {
  found: Element[];
  /** Those that match the whole text. */
  whole: Set<Element>;
  /** The frames to search as well, each with the parts from which it must go on. */
  onward: Map<HTMLIFrameElement, number[]>;
  rank: number;
}

export interface Resolved extends Omit<Matches, "found"> {
  /** The matches, after near=. */
  all: Element[];
  /** Those that nth= or visibility picks. */
  best: Element[];
  /** The only one of `best`. */
  element: Element | null;
  /** How many matched before near=. */
  matched: number;
  anchors: number;
  distance: number;
}

/** Follows the chain from each part in `starts`. */
function matchChain(parts: Part[], starts: number[], want: Want): Matches {
  const matches: Matches = { found: [], whole: new Set(), onward: new Map(), rank: 0 };
  for (const [index, part] of parts.entries()) {
    const here = starts.includes(index);
    const scopes: Scope[] = here ? [document] : matches.found;
    matches.whole.clear();
    const match = (scope: Scope) => {
      const { found, rank } = matchPart(scope, part, index === parts.length - 1 ? want : "scope", matches.whole);
      matches.rank = rank || matches.rank;
      return found;
    };
    const found = part.inFrame && !here ? [] : scopes.flatMap(match);
    // The focus and a point are in one frame only.
    const single = part.kind === "focus" || part.kind === "point";
    for (const frame of part.kind === "root" && here ? [] : frameElements()) {
      if (single ? found[0] === frame : scopes.some((scope) => holds(scope, frame)))
        append(matches.onward, frame, index);
    }
    matches.found = single && matches.onward.size ? [] : scopes.length > 1 ? inOrder(found) : found;
  }
  return matches;
}

/** Those of `elements` that are best to a person's eye, and a score to compare them with another frame's. */
function mostVisible(elements: Element[], whole: Set<Element>): { best: Element[]; score: number[] } {
  let best = elements;
  const tests: Test[] = [
    isShown,
    isVisible,
    (one) => !isSetAside(one) && !isBehindBackdrop(one),
    (one) => facesOf(one).some((face) => !isSpeck(face) && !isOffStage(face)),
    (one) => whole.has(one),
  ];
  const score = tests.map((test) => {
    const passing = best.filter(test);
    if (passing.length) best = passing;
    return Number(passing.length > 0);
  });
  return { best, score };
}

export function anchorsOf(near: Part[]): Element[] {
  const { found, whole } = matchChain(near, [0], "anchor");
  return found.length > 1 ? mostVisible(found, whole).best : found;
}

/** Searches outwards from a single anchor, so that a long list is not searched whole. Null if that cannot tell. */
function matchAround(anchors: Element[], { parts: [part, more], want }: Query): Matches | null {
  if (anchors.length !== 1 || !part || more || !/^(words|role)$/.test(part.kind) || frameElements().length) return null;
  const whole = new Set<Element>();
  for (const scope of ancestry(anchors[0] ?? null).slice(0, 5)) {
    if (roleOf(scope) === part.value || isControl(scope) || shadowOf(scope) || is(scope, "slot")) return null;
    const { found, rank } = matchPart(scope, part, want, whole);
    // Plain text here could lose to a control elsewhere, and a label here can name a field elsewhere.
    const sure = (part.kind === "role" || rank > LIKELY) && found.every((element) => holds(scope, element));
    if (found.length)
      return sure && nearestTo(anchors, found).nearest.length ? { found, whole, rank, onward: new Map() } : null;
    if (isItem(scope)) break;
  }
  return null;
}

export function resolve(query: Query): Resolved {
  const near = query.near?.length ? query.near : null;
  const anchors = near ? anchorsOf(near) : [];
  const { found, ...matches } = matchAround(anchors, query) ?? matchChain(query.parts, query.starts ?? [0], query.want);
  const { nearest: all, distance } = near ? nearestTo(anchors, found) : { nearest: found, distance: 0 };
  let best = all;
  if (typeof query.nth === "number") best = all.at(query.nth) ? all.slice(query.nth).slice(0, 1) : [];
  else if (all.length > 1) best = mostVisible(all, matches.whole).best;
  return {
    ...matches,
    all,
    best,
    element: (best.length === 1 && best[0]) || null,
    matched: found.length,
    anchors: anchors.length,
    distance: all.length ? distance : 0,
  };
}

/** What the host needs to choose among frames, or to say why no element was picked. */
export function summarize(query: Query, resolved: Resolved): Summary {
  const { all, best, whole, onward, matched, rank, distance, anchors } = resolved;
  const point = query.parts[0]?.point;
  return {
    count: all.length,
    matched,
    best: best.length,
    first: best[0] ? all.indexOf(best[0]) : -1,
    rank,
    distance,
    anchors,
    score: best.length ? mostVisible(best.slice(0, 1), whole).score : [],
    knowsNode: query.parts.some((part) => part.kind === "node" && knowsNode(Number(part.value))),
    frames: [...onward].map(([frame, starts]) => ({
      id: identityOf(frame),
      starts,
      shown: isVisible(frame),
      before: all.filter((element) => compareOrder(element, frame) <= 0).length,
      point: point ? intoFrame(frame, point) : null,
    })),
  };
}
