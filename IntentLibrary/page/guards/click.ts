// Clicks: the first event decides, and a press that reached the target is never made again.

import { isControl, roleOf } from "../aria/roles";
import { isChecked } from "../aria/states";
import { clearCaches } from "../dom/cache";
import { controlOf, isField, whyDisabled } from "../dom/controls";
import { attr, dom, is } from "../dom/element";
import { closest, elementAt, holds } from "../dom/tree";
import { boxesOf } from "../dom/visibility";
import { probe, reaches } from "../locate/aim";
import { type Arming, type ClickArgs, type Ending, type Point, REPLACEMENT_MS, TAP_MS } from "../protocol";
import { now } from "../readiness/clock";
import { isShown } from "../widgets/shown";
import { HOVER_EVENTS, PRESS_EVENTS, replay, stop, swallow } from "./events";
import { focus } from "./focus";
import { hearsAll } from "./guard";
import { type Target, TargetGuard } from "./target";

const FINAL_EVENTS: Record<string, string> = { left: "click", middle: "auxclick", right: "contextmenu" };

/** How the pressed item stands: gone, kept from the pointer, or free. Out of view it is free, with no point. */
type Standing =
  { is: "gone" } | { is: "disabled" | "covered" | "free"; element: Element; point?: Point; cover?: Element | null };

const controlAround = (element: Element) =>
  closest(element, (node) => isControl(node) || !!attr(node, "aria-haspopup")) ?? element;

export class ClickGuard extends TargetGuard {
  // The events that were kept from the page, and the types of those that reached the target.
  private held: Event[] = [];
  private passed: string[] = [];
  // The latest that reached it, and how the item stood when that had changed the page.
  private latest?: Event;
  private afterPress?: Standing["is"];
  private wasExpanded: string | null = null;
  private isSameTask = false;
  private pressed: Element | null = null;
  private isClickDue = false;
  private hover?: Event;
  private changedByHover = false;
  private presses = 0;
  private hasFocused = false;
  private hasBlurred = false;
  private leftByPress = false;
  private concludedAt?: number;

  constructor(
    target: Target,
    private readonly args: ClickArgs,
  ) {
    super(target);
  }

  override arm(arming: Arming, lifted?: Animation[], path: string[] | null = null): void {
    super.arm(arming, lifted, path);
    this.lingers = this.byKeyword;
    const { navigation } = window as { navigation?: EventTarget };
    const onNavigate = () => {
      this.leftByPress ||= this.isPressing();
    };
    navigation?.addEventListener("navigate", onNavigate);
    this.cleanups.push(() => navigation?.removeEventListener("navigate", onNavigate));
  }

  private isPressing = () => !!this.latest?.eventPhase || this.isSameTask;

  /** A driver may send all the events in one task, so that the answer to one shows only as the next comes. */
  private catchUp({ type }: Event) {
    this.isSameTask = !this.hasBlurred;
    this.tracker.flush();
    this.isSameTask = false;
    this.hasBlurred ||= type === "blur" || type === "change";
  }

  protected on(event: Event, hit: Element): void {
    // A page that re-renders on hover would move the target away from every attempt. It has seen the hover once.
    if (HOVER_EVENTS.has(event.type) && this.args.again) stop(event);
    if (HOVER_EVENTS.has(event.type)) this.hover = event;
    if (this.state === "begun") this.catchUp(event);
    this.hasFocused ||= event.type === "focus" && hit === this.tracker.pinned && isField(hit);
    if (!PRESS_EVENTS.has(event.type)) return;
    if (event.type === "pointerdown") this.presses++;
    // A backend's keyword may start over.
    if (this.presses > this.args.count) swallow(event);
    else if (this.state === "begun") this.follow(event as MouseEvent, hit);
    else if (!(this.state === "armed" && /^(pointer|mouse)down$/.test(event.type) && this.press(event, hit))) {
      this.miss(event);
      this.held.push(event);
    }
  }

  protected override usable(): Element | null {
    // As "Following" becomes "Unfollow" under the pointer.
    const element = super.usable(this.tracker.current() ?? (this.changedByHover ? this.tracker.renamed() : null));
    return element && (this.args.checked === null || isChecked(element) !== this.args.checked) ? element : null;
  }

  private press(event: Event, hit: Element): boolean {
    const element = this.usable();
    // Looking may have shown that the keyword is aimed elsewhere.
    if (!element || this.state !== "armed" || !reaches(hit, element) || whyDisabled(hit) !== null) return false;
    this.begin(element);
    this.pressed = hit;
    this.latest = event;
    this.report("begun");
    return true;
  }

  private begin(element: Element) {
    this.tracker.hold(element);
    this.wasExpanded = attr(controlAround(element), "aria-expanded");
  }

  /** A change that comes while the page handles the press is the answer to it. A blur or a timer comes afterwards. */
  protected override changed(): void {
    if (this.state === "armed") this.changedByHover ||= !!this.hover?.eventPhase;
    if (this.state !== "begun" || !this.isPressing()) return;
    this.tracker.strict = true;
    const standing = this.standing();
    this.afterPress = standing.is;
    this.tracker.strict = standing.is === "gone" || standing.element !== this.tracker.pinned;
  }

  private standing(): Standing {
    const element = this.tracker.replacement();
    if (!element || !isShown(element)) return { is: "gone" };
    const { point, cover } = probe(element);
    if (whyDisabled(element) !== null) return { is: "disabled", element, cover };
    const inView = boxesOf(element).some((box) => box.bottom > 0 && box.top < innerHeight);
    return { is: point || !inView ? "free" : "covered", element, point, cover };
  }

  private follow(event: MouseEvent, hit: Element) {
    // The label's own click on its control follows the one that we made.
    const label =
      this.latest?.type === "click" ? closest(this.latest.target as Element, (node) => is(node, "label")) : null;
    if (event.type === "click" && label && hit === controlOf(label) && hit !== this.latest?.target) return;
    const element = this.held.length ? null : this.tracker.replacement();
    // With pointer capture, the release goes to whatever holds the capture.
    const captured = element && /up$/.test(event.type) && reaches(elementAt(event.clientX, event.clientY), element);
    if (!element || !(reaches(hit, element) || captured)) {
      swallow(event);
      this.held.push(event);
      this.isClickDue = false;
      return;
    }
    this.isClickDue = event.type === "mouseup" && holds(element, this.pressed);
    this.latest = event;
    this.passed.push(event.type);
    if (!this.owed().length && this.args.button !== "right") this.report("done");
  }

  private owed(): string[] {
    const { button, count } = this.args;
    const final = FINAL_EVENTS[button] ?? "click";
    const finals = Array<string>(count)
      .fill(final)
      .slice(this.passed.filter((type) => type === final).length);
    return count === 2 && button === "left" && !this.passed.includes("dblclick") ? [...finals, "dblclick"] : finals;
  }

  override conclude(): boolean {
    if (this.state === "missed" && this.args.byScript) this.pressByScript();
    if (this.state !== "begun") return false;
    this.concludedAt ??= now();
    const waited = now() - this.concludedAt;
    const tapped = this.latest?.type === "touchend" && !this.held.length;
    // A page that cancels a touch has handled it.
    if (!this.owed().length || (tapped && this.latest?.defaultPrevented)) this.report("done");
    else if (!tapped || waited > TAP_MS) this.withoutClick(this.standing(), waited);
    return this.state === "begun";
  }

  /** The press has reached the target, and the browser has made no click of it. */
  private withoutClick(standing: Standing, waited: number) {
    const halfway = this.passed.includes("click");
    const byPress = this.afterPress === standing.is;
    // The browser has made a click, and a listener of the page that came before ours has stopped it.
    if (this.isClickDue && !hearsAll()) this.report("broken", { ending: "unheard" });
    else if (standing.is === "gone") {
      if (waited < REPLACEMENT_MS) return;
      if (!byPress || halfway) this.report("broken", { ending: "gone" });
      else if (this.tracker.hasLookAlike() && !this.tracker.replacement()) this.report("broken", { ending: "unclear" });
      else this.report("done", { ending: "removed" });
    } else if (!halfway && this.hasOpenedPopup(standing)) this.report("done", { ending: "popup" });
    else if (!halfway && this.hasFocused && standing.is === "covered") this.report("done", { ending: "focused" });
    // What the first click put over the element does not stand in for the double click.
    else if (standing.is === "free" || (halfway && standing.is === "covered"))
      this.complete(standing.element, standing.point);
    else if (byPress && waited >= REPLACEMENT_MS) this.report("broken", { ending: standing.is });
    else this.details.ending = standing.is;
  }

  protected override lateEnding(): Ending {
    return this.details.ending ?? "late";
  }

  private hasOpenedPopup({ element, cover, is: standing }: Exclude<Standing, { is: "gone" }>): boolean {
    const control = controlAround(element);
    if (is(control, "select")) return true;
    if (attr(control, "aria-expanded") !== null)
      return this.wasExpanded !== "true" && attr(control, "aria-expanded") === "true";
    const announced = attr(control, "aria-haspopup") ?? (roleOf(control) === "combobox" ? "listbox" : "false");
    const isDialog = closest(cover ?? null, (node) => /dialog$/.test(roleOf(node))) !== null;
    return (
      announced !== "false" &&
      standing === "covered" &&
      this.afterPress === standing &&
      isDialog === (announced === "dialog")
    );
  }

  override leave(): void {
    if (this.state === "begun" && this.leftByPress && !this.passed.includes("click"))
      this.report("done", { ending: "removed" });
  }

  /** For a page that changes faster than input can travel. The rest follows in this tick, as after any press. */
  private pressByScript() {
    const element = this.usable();
    const point = element && probe(element).point;
    const release = this.held.findIndex((event) => event.type === "pointerup");
    if (!element || !point || release < 0) return;
    this.begin(element);
    this.tracker.strict = true;
    this.report("begun", { byScript: true });
    const send = this.sender(element, point);
    for (const event of this.held.splice(0, release)) if (/^(pointer|mouse)/.test(event.type)) send(event.type, event);
    clearCaches();
    this.afterPress = this.standing().is;
  }

  /** Sends events to what is at the point, for as long as the element is the item, and then to its replacement. */
  private sender(element: Element, point: Point | undefined) {
    const hit = (point && elementAt(point.x, point.y)) || element;
    return (type: string, like: object, changes?: object) => {
      clearCaches();
      const item = this.tracker.replacement();
      const target = item === element && dom(hit).isConnected ? hit : item;
      if (target && replay(target, type, like, changes) && type === "mousedown") focus(target);
    };
  }

  /** Gives the item the events that it is still owed. */
  private complete(element: Element, point: Point | undefined) {
    const [owed, send] = [this.owed(), this.sender(element, point)];
    const model = this.latest ?? this.held[0] ?? {};
    this.report("done", { ending: this.details.byScript ? "scripted" : "completed", byScript: true });
    for (const event of this.held) if (/^(pointer|mouse)/.test(event.type)) send(event.type, event);
    const made = this.args.count - owed.filter((type) => type !== "dblclick").length;
    for (const [index, type] of owed.entries())
      send(type, model, { buttons: 0, detail: Math.min(this.args.count, made + index + 1) });
  }
}
