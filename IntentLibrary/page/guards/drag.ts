// Drags: one guard for the press on the source, and then one for the release on the destination.

import { roleOf } from "../aria/roles";
import { boxOf, dom, html, tagOf } from "../dom/element";
import { textOf } from "../dom/text";
import { closest, elementAt, elementsIn, holds, parentOf } from "../dom/tree";
import { boxesOf } from "../dom/visibility";
import { centreOf, pointsOf, reaches } from "../locate/aim";
import { isRow } from "../locate/items";
import type { Arming, DragProgress, Point } from "../protocol";
import { pendingWork } from "../readiness/signals";
import { ClickGuard } from "./click";
import { watchDrag } from "./drag_answer";
import { dispatch, replay, swallow } from "./events";
import { TargetGuard } from "./target";

// What is being dragged, and the HTML5 drag that a script plays for it.
let dragged: WeakRef<Element> | null = null;
let played: { source: Element; dataTransfer: DataTransfer } | null = null;

function fireDrag(element: Element, type: string, { x, y }: Point, dataTransfer: DataTransfer) {
  const init = { bubbles: true, cancelable: true, composed: true, clientX: x, clientY: y, dataTransfer };
  return dispatch(element, new DragEvent(type, init));
}

export class GrabGuard extends ClickGuard {
  private pointerDown?: Event;
  private mouseDown?: Event;
  private dragStart?: Event;
  private slipped = false;

  override arm(arming: Arming, lifted?: Animation[]): void {
    super.arm(arming, lifted);
    watchDrag(this.element, arming.lifeMs, true);
  }

  protected override on(event: Event, hit: Element): void {
    if (event.type === "dragstart") this.judgeStart(event, hit);
    if (event.type === "pointerdown") this.pointerDown = event;
    if (event.type === "mousedown") this.mouseDown = event;
    if (this.state !== "begun") super.on(event, hit);
    else if (event.type === "pointerup") this.report("done");
    if (this.tracker.pinned) dragged = new WeakRef(this.tracker.pinned);
  }

  /** The browser begins the drag after the press, with whatever is there by then. */
  private judgeStart(event: Event, hit: Element) {
    const element = this.state === "begun" && this.tracker.replacement();
    if (element && (holds(hit, element) || holds(element, hit))) this.dragStart = event;
    else swallow(event);
    this.slipped = !this.dragStart;
  }

  override conclude(): boolean {
    return false;
  }

  progress(): DragProgress {
    const { pinned } = this.tracker;
    const replaced = this.tracker.replacement() !== pinned;
    return {
      slipped: this.slipped || (!this.dragStart && replaced && !!this.draggable(pinned)),
      native: this.dragStart?.defaultPrevented === false,
      timers: pendingWork()?.kind === "timer",
      changes: this.tracker.changes,
    };
  }

  /** The page will not get the release, and would otherwise drop at the next one. */
  cancel(): void {
    const source = this.tracker.replacement() ?? document.documentElement;
    if (played) fireDrag(played.source, "dragend", centreOf(source), played.dataTransfer);
    else replay(source, "pointercancel", this.pointerDown ?? {});
    played = null;
  }

  private draggable(element: Element | null) {
    // A page that cancels the press follows the pointer itself.
    return this.mouseDown?.defaultPrevented ? null : closest(element, (node) => html(node).draggable === true);
  }

  /** Plays the source's part of an HTML5 drag, for a browser that starts none from injected input. */
  start(): boolean {
    const source = this.isLate() ? null : this.draggable(this.tracker.replacement());
    const dataTransfer = new DataTransfer();
    played = source && fireDrag(source, "dragstart", centreOf(source), dataTransfer) ? { source, dataTransfer } : null;
    return played !== null;
  }
}

function looksLike(a: Element, b: Element) {
  const [ours, theirs] = [dom(a).classList, dom(b).classList];
  return (
    tagOf(a) === tagOf(b) && (ours.length + theirs.length === 0 || [...ours].some((name) => theirs.contains(name)))
  );
}

/** The middle of what shows of the destination, unless something lies there. What is dragged may, and is no cover. */
export function middleOf(landing: Element): Point | null {
  const point = pointsOf(landing).next().value;
  const hit = point ? elementAt(point.x, point.y) : null;
  const source = dragged?.deref();
  const isDragged = (node: Element) => {
    if (!source || holds(node, landing)) return false;
    return holds(node, source) || (textOf(node) === textOf(source) && (textOf(node) !== "" || looksLike(node, source)));
  };
  return point && (reaches(hit, landing) || closest(hit, isDragged)) ? point : null;
}

/** The tile that an element is the caption of. A sortable list goes by the middle of the tile. */
export function landingOf(element: Element): Element {
  let tile = element;
  const isOverlay = (other: Element) =>
    other !== tile &&
    getComputedStyle(other).position === "absolute" &&
    boxOf(other).width * boxOf(other).height >= 10_000;
  for (let parent = parentOf(tile); parent && !roleOf(tile) && textOf(element); parent = parentOf(tile)) {
    if (textOf(parent) !== textOf(element) || elementsIn(parent).some(isOverlay)) break;
    tile = parent;
  }
  const { previousElementSibling, nextElementSibling } = dom(tile);
  return [previousElementSibling, nextElementSibling].some((one) => one && looksLike(one, tile)) ? tile : element;
}

export class DropGuard extends TargetGuard {
  // Where the destination was when the pointer came to it.
  private box?: DOMRect;

  override arm(arming: Arming, lifted?: Animation[]): void {
    super.arm(arming, lifted);
    watchDrag(this.element, arming.lifeMs, false);
  }

  protected override carriesInput(event: Event): boolean {
    return /^(drop|pointerup|mouseup)$/.test(event.type);
  }

  protected on(event: MouseEvent, hit: Element): void {
    const isOver = () => this.isOver({ x: event.clientX, y: event.clientY }, hit);
    if (/^(pointermove|dragenter|dragover)$/.test(event.type) && isOver()) this.arrive();
    if (!this.carriesInput(event)) return;
    if (this.state === "armed" && (isOver() || this.hasMadeWay()))
      this.report("done", event.type === "drop" ? { ending: "dropped" } : {});
    else this.miss(event);
  }

  private arrive() {
    const element = this.tracker.current();
    if (this.box || !element) return;
    this.tracker.hold(element);
    this.box = boxOf(element);
  }

  /** What is dragged is often between the pointer and the destination, so the place counts and not the hit. */
  private isOver({ x, y }: Point, hit: Element | null) {
    const named = this.tracker.current();
    if (!named) return false;
    const element = this.tracker.query.parts[0]?.point ? named : landingOf(named);
    const isAround = (box: DOMRect) => x >= box.left && x < box.right && y >= box.top && y < box.bottom;
    return holds(element, hit) || boxesOf(element).some(isAround);
  }

  /** Whether the destination has stepped aside, as an item of a sortable list does. */
  private hasMadeWay() {
    if (!this.box) return false;
    const element = this.tracker.replacement();
    if (!element) return true;
    if (isRow(landingOf(element)) && holds(parentOf(landingOf(element)), dragged?.deref() ?? null)) return true;
    const { left, top } = boxOf(element);
    return Math.hypot(left - this.box.left, top - this.box.top) <= Math.max(this.box.width, this.box.height) * 2;
  }

  /** Plays one step of a scripted drag at `point`: the move there, or the drop. */
  play(point: Point, drop: boolean): null {
    const under = elementAt(point.x, point.y);
    if (!played || !under) return null;
    const { source, dataTransfer } = played;
    if (this.isOver(point, under)) this.arrive();
    if (!drop) fireDrag(under, "dragenter", point, dataTransfer);
    const accepted = !fireDrag(under, "dragover", point, dataTransfer);
    if (!drop) return null;
    played = null;
    this.report(accepted && this.box && !this.isLate() ? "done" : "missed", { ending: "dropped" });
    if (this.state === "done") fireDrag(under, "drop", point, dataTransfer);
    fireDrag(source, "dragend", point, dataTransfer);
    return null;
  }
}
