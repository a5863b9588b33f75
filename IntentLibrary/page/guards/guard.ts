// A guard's life: armed by one attempt, told of each event before the page is, and ended by its verdict or the host.

import { markDialogs } from "../dialogs";
import { clearCaches } from "../dom/cache";
import { restoreCovers } from "../locate/aim";
import {
  type Arming,
  type Ending,
  type GuardState,
  LATE_INPUT_MS,
  type Point,
  type Pushed,
  STALE_INPUT_MS,
  type Verdict,
} from "../protocol";
import { later, now } from "../readiness/clock";
import { asPage, sharesWorld, withBuiltIns } from "../shared_world";
import { acts, GUARDED_EVENTS, stop, swallow } from "./events";
import { leadsTo } from "./states";

type Details = Omit<Verdict, "guard" | "state">;
// The transport's binding, where it has one.
const push = () => (window as { intentReport?: (message: string) => void }).intentReport;

let active: Guard | null = null;
// The latest guards, kept after their end for the host to ask about.
export let recent: Guard[] = [];
// Input made before this time belongs to a step that has given up.
let abandonedAt = 0;
let lastEvent: Event | null = null;
// Whether our listeners came before any script of the page.
export const isFirst = !document.documentElement;
// Whether a press or a key has come with no guard armed.
export let hasStrayInput = false;
// Where the pointer is, if something has appeared under it since it last moved.
export let resting: Point | null = null;

/** Whether no listener of the page can keep an event from the guard. */
export const hearsAll = (): boolean => isFirst || sharesWorld;

export const guardWith = <G extends Guard>(id: number, kind: abstract new (...args: never) => G): G | undefined =>
  recent.find((guard): guard is G => guard.id === id && guard instanceof kind);

export abstract class Guard {
  id = 0;
  expires = 0;
  state: GuardState = "armed";
  /** Whether the host has the verdict for sure. */
  collected = false;
  protected details: Details = {};
  protected cleanups: (() => void)[] = [];
  /** Whether it judges events from scripts too, as it must where a backend sets a value. */
  judgesScripts = false;
  /** Whether it stays after its verdict, to stop a backend's keyword that tries again. */
  protected lingers = false;
  /** Whether its verdict is the step's. */
  protected decides = true;
  /** Whether what comes after the verdict is more than the end of the same input. */
  protected isSurplus = false;
  private freshOnly = false;
  private lateEvents = 0;
  private unmarkDialogs = () => {};

  arm({ guard, lifeMs, freshOnly = false }: Arming, lifted: Animation[] = []): void {
    active?.end();
    active = this;
    recent = [this, ...recent.slice(0, 3)];
    this.id = guard;
    this.freshOnly = freshOnly;
    this.limit(lifeMs);
    this.cleanups.push(() => restoreCovers(lifted));
    // document.open() drops the window's listeners.
    listen(window);
    if (sharesWorld) this.cleanups.push(asPage(hearStoppedEvents));
    if (sharesWorld && !push()) this.unmarkDialogs = markDialogs();
  }

  limit(lifeMs: number): void {
    this.expires = now() + lifeMs;
    // A timer cannot run while the page is busy, so the calm is counted from when the page could take input.
    later(lifeMs + 1, () => this.endWhenCalm());
  }

  get verdict(): Verdict {
    return { guard: this.id, state: this.state, ...this.details };
  }

  get isActive(): boolean {
    return active === this;
  }

  /** Past its deadline a guard lets nothing through, however early the input was sent. */
  isLate(): boolean {
    if (now() < this.expires) return false;
    if (this.state === "begun") this.report("broken", { ending: this.lateEnding() });
    return true;
  }

  protected lateEnding(): Ending {
    return "late";
  }

  /** Pushed at once, so that the host knows though a dialog, a navigation or a hang follows. */
  protected report(state: GuardState, details: Details = {}): void {
    if (!leadsTo(this.state, state)) return;
    this.state = state;
    Object.assign(this.details, details);
    if (this.decides) push()?.(JSON.stringify({ kind: "verdict", verdict: this.verdict } satisfies Pushed));
    if (state !== "done") return;
    this.unmarkDialogs();
    if (!this.lingers) this.end();
  }

  protected miss(event: Event, _hit?: Element): void {
    swallow(event);
    this.report("missed");
  }

  hear(event: Event, hit: Element): void {
    if (this.state === "done") {
      this.isSurplus ||= event.type === "pointerdown";
      if (this.isSurplus && acts(event)) swallow(event);
    } else if (this.isStale(event, hit)) this.miss(event, hit);
    else if (!this.isLate()) this.on(event, hit);
    else if (this.carriesInput(event, hit)) {
      this.miss(event, hit);
      this.endWhenCalm();
    }
  }

  private isStale(event: Event, hit: Element) {
    const opens = this.freshOnly && this.state === "armed" && this.carriesInput(event, hit);
    return opens && now() - event.timeStamp > STALE_INPUT_MS;
  }

  protected abstract on(event: Event, hit: Element): void;

  protected carriesInput(event: Event, _hit: Element): boolean {
    return acts(event);
  }

  /** Called when the host has sent all the input. Returns true to be asked again. */
  conclude(): boolean {
    return false;
  }

  /** Called when the document is about to go. */
  leave(): void {}

  /** The host may be gone, and the page must not stay deaf. */
  private endWhenCalm() {
    if (!this.isActive) return;
    const seen = ++this.lateEvents;
    later(LATE_INPUT_MS, () => seen === this.lateEvents && now() >= this.expires && this.end());
  }

  disarm(): Verdict {
    // Input that is already waiting in the page's queue comes before a timer.
    if (this.state !== "done" && this.isLate()) later(0, () => this.end());
    else this.end();
    this.collected ||= !this.isActive;
    return this.verdict;
  }

  end(): void {
    if (!this.isActive) return;
    active = null;
    if (this.state !== "done" || this.details.ending) abandonedAt = now();
    this.unmarkDialogs();
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  }
}

/** Keeps input that was meant for another document away from this one. */
export class Block extends Guard {
  protected override decides = false;

  protected on(event: Event, _hit: Element): void {
    if (acts(event)) this.miss(event);
  }
}

/** The release of no key, which the host sends after a move so that Chromium does not keep that for the next frame. */
const isFlush = (event: Partial<KeyboardEvent>) =>
  event.type === "keyup" && !event.keyCode && !event.code && event.key === "" && !sharesWorld;

function onEvent(event: Event) {
  if (event === lastEvent || !(event.isTrusted || active?.judgesScripts)) return;
  if (/^mouse(over|move)$/.test(event.type)) {
    const { clientX: x, clientY: y } = event as MouseEvent;
    resting = event.type === "mouseover" ? { x, y } : null;
  }
  if (isFlush(event)) stop(event);
  else if (acts(event) && event.timeStamp < abandonedAt) swallow(event);
  else if (active) {
    lastEvent = event;
    clearCaches();
    withBuiltIns(() => active?.hear(event, event.composedPath()[0] as Element));
  } else hasStrayInput ||= /^(pointerdown|keydown|beforeinput)$/.test(event.type);
}

export function listen(target: EventTarget): void {
  for (const type of GUARDED_EVENTS)
    target.addEventListener(type, onEvent, { capture: true, passive: type === "wheel" || type === "touchstart" });
}

/** Among the page's scripts our listeners may come too late. One that stops an event then calls them first. */
function hearStoppedEvents() {
  const previous = Event.prototype.stopImmediatePropagation;
  Event.prototype.stopImmediatePropagation = function stopImmediatePropagation() {
    if (this.currentTarget === window && GUARDED_EVENTS.includes(this.type)) onEvent(this);
    previous.call(this);
  };
  return () => asPage(() => Object.assign(Event.prototype, { stopImmediatePropagation: previous }));
}
