// Whether an element can be used, where, and if not, the named outcome that says why.

import { describe } from "../aria/describe";
import { isControl, isNamedByAuthor, roleOf } from "../aria/roles";
import { whyDisabled } from "../dom/controls";
import { textOf } from "../dom/text";
import { ancestry, elementAt, holds, selectAll } from "../dom/tree";
import { ignoresPointer, isFolded } from "../dom/visibility";
import type { Description, Durable, Point } from "../protocol";
import { facesOf } from "../widgets/control";
import { isShown, isVisible } from "../widgets/shown";
import { type Aim, type AimOptions, aim, restoreCovers } from "./aim";
import { durableFor } from "./durable";

export interface ReachOptions extends AimOptions {
  /** A disabled or transparent element will do. */
  hovering?: boolean;
  /** The point to use, with no aiming. */
  at?: Point | null;
  /** The test id attribute, given to have a cover described. */
  explain?: string | null;
}

/** It has `aside`, a point to move the pointer away to, or else the explanation. */
export interface Covered {
  outcome: "covered";
  aside?: Point;
  cover?: Description;
  coverTarget?: Durable;
  /** Buttons and links that may close the cover. */
  ways?: Durable[];
}

export type Obstacle = Covered | { outcome: "pointerless" } | { outcome: "unreachable" };
export type Refusal = { outcome: "hidden" } | { outcome: "disabled"; why: string };
export type Unreached = Refusal | Obstacle | { outcome: "transparent"; point: Point };

export interface Ready {
  outcome: "ready";
  point: Point;
  central: boolean;
  /** To be given to `restoreCovers` when the input has been sent. */
  lifted: Animation[];
  scrolled: boolean;
}

export type Reached = Ready | Unreached;

/** The element that a person would call the cover: a dialog, a named region, or the fixed layer that was hit. */
function coverAround(hit: Element, element: Element): Element {
  const layers = ancestry(hit).filter((node) => !holds(node, element));
  const placed = layers.findLast((node) => /^(fixed|absolute|sticky)$/.test(getComputedStyle(node).position)) ?? hit;
  const dialogs = selectAll(document, "dialog, [role$=dialog]").filter((one) => isVisible(one) && !holds(one, element));
  return (
    layers.find((node) => /dialog$/.test(roleOf(node))) ??
    // A backdrop is often an empty sibling of its dialog.
    dialogs.findLast((dialog) => holds(placed, dialog) || !textOf(placed)) ??
    layers.find(isControl) ??
    layers.findLast((node) => isNamedByAuthor(node) && holds(node, placed)) ??
    placed
  );
}

export function coverOutcome(hit: Element | null | undefined, element: Element, explain?: string | null): Obstacle {
  if (!hit) return { outcome: "unreachable" };
  if (holds(hit, element)) return { outcome: ignoresPointer(element) ? "pointerless" : "unreachable" };
  if (!explain) return { outcome: "covered", aside: { x: innerWidth - 30, y: 2 } };
  const cover = coverAround(hit, element);
  const controls = selectAll(cover, "*").filter((one) => /^(button|link)$/.test(roleOf(one)) && isVisible(one));
  const ways = controls.sort((a, b) => roleOf(a).localeCompare(roleOf(b))).slice(0, 3);
  const durable = (one: Element) => durableFor(one, explain);
  return { outcome: "covered", cover: describe(cover), coverTarget: durable(cover), ways: ways.map(durable) };
}

/** Null if the element can be used at all, and otherwise the outcome that says why not. */
export function refusalFor(element: Element, { hovering }: ReachOptions = {}): Refusal | null {
  if (!isShown(element) || facesOf(element).every(isFolded)) return { outcome: "hidden" };
  const why = hovering ? null : whyDisabled(element);
  return why === null ? null : { outcome: "disabled", why };
}

export function reach(element: Element, options: ReachOptions = {}): Reached {
  const refusal = refusalFor(element, options);
  if (refusal) return refusal;
  const { at, hovering } = options;
  const { point, central, cover, lifted, scrolled }: Aim = at ? { point: at, lifted: [] } : aim(element, options);
  if (!point) return coverOutcome(cover, element, options.explain);
  // A custom element may be disabled only on the inside.
  const why = hovering ? null : whyDisabled(elementAt(point.x, point.y));
  if (why === null && (hovering || at || isVisible(element)))
    return { outcome: "ready", point, central: !!central && !lifted.length, lifted, scrolled: !!scrolled };
  restoreCovers(lifted);
  return why === null ? { outcome: "transparent", point } : { outcome: "disabled", why };
}

/** For steps that send no pointer input, whose covers need not stay lifted. */
export function reachOnly(element: Element, options: ReachOptions = {}): Omit<Ready, "lifted" | "central"> | Unreached {
  const reached = reach(element, { ...options, labelled: true });
  if (reached.outcome !== "ready") return reached;
  restoreCovers(reached.lifted);
  return { outcome: "ready", point: reached.point, scrolled: reached.scrolled };
}
