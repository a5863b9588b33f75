// The guard's life: listeners that come before the page's own and do nothing unless a step has armed one.

const PRESS_EVENTS = words(
  "pointerdown mousedown touchstart pointerup mouseup touchend click auxclick dblclick contextmenu",
);
const HOVER_EVENTS = words("pointerover pointerenter pointermove mouseover mouseenter mousemove");
const KEY_EVENTS = words("keydown keypress keyup beforeinput");
const GUARDED_EVENTS = [
  ...PRESS_EVENTS,
  ...HOVER_EVENTS,
  ...KEY_EVENTS,
  ...words("input change blur wheel dragstart dragenter dragover drop"),
];
const MISSED_MARK = "IntentLibrary.missed";

let guard = null;
// The latest guards, kept after their end for the host to ask about.
let lastGuards = [];
// Input made before this time belongs to a step that has given up.
let abandonedAt = 0;
let lastEvent = null;
// Presses and keys that came with no guard armed.
let strays = 0;
// Where the pointer is, if something has appeared under it since it last moved.
let resting = null;

// The clock that events are stamped by. A page with fake timers has replaced performance.now.
const eventTime = () => new Event("").timeStamp;

class Guard {
  // armed, then missed, or begun and then done or broken.
  state = "armed";
  details = {};
  cleanups = [];
  // Whether events from scripts are judged too.
  scripted = false;
  // Whether the host reads a value back afterwards.
  readsBack = false;

  arm(id, lifeMs, lifted = []) {
    guard?.end();
    guard = Object.assign(this, { id, expires: eventTime() + lifeMs, deferrals: new Deferrals(this.readsBack) });
    lastGuards = [this, ...lastGuards.slice(0, 2)];
    for (const animation of lifted) this.cleanups.push(() => animation.cancel());
    // document.open() drops the window's listeners.
    listen(window);
    if (sharesWorld) this.cleanups.push(hearStoppedEvents());
    return this;
  }

  get verdict() {
    return { guard: this.id, state: this.state, lingers: this.lingers, ...this.details };
  }

  /** Pushed at once, so that the host knows though a dialog, a navigation or a hang follows. */
  report(state, details) {
    this.state = state;
    Object.assign(this.details, details);
    window.intentReport?.(JSON.stringify(this.verdict));
  }

  miss(event) {
    swallow(event);
    if (this.state === "armed") this.report("missed");
  }

  done(details) {
    this.reachedAt = eventTime();
    this.report("done", details);
    if (!this.lingers) this.end();
  }

  awaitsTurn(anyway) {
    return this.deferrals.awaitsTurn(anyway);
  }

  /** Called when the host has sent all the input. */
  conclude() {}

  end() {
    if (guard !== this) return;
    guard = null;
    if (this.state !== "done" || this.details.completed) abandonedAt = Math.min(eventTime(), this.expires);
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  }
}

/** Keeps input that was meant for another frame away from this one. */
class Block extends Guard {
  on(event) {
    if (PRESS_EVENTS.has(event.type) || KEY_EVENTS.has(event.type)) this.miss(event);
  }
}

function swallow(event) {
  stopEvent.call(event);
  // Cancelling these would hide the mouse events that follow, and with them the chance to keep the focus still.
  if (event.cancelable && !/^(pointerdown|touchstart|wheel)$/.test(event.type)) event.preventDefault();
}

/** Sends a copy of an event that could not be let through. Returns false if the page cancelled it. */
function replay(element, type, model) {
  const kind = /^(pointer|click|auxclick|contextmenu)/.test(type) ? PointerEvent : model.constructor;
  const init = { bubbles: !type.endsWith("enter"), cancelable: true, composed: true, view: window };
  const copied = `altKey ctrlKey metaKey shiftKey button buttons detail pointerId pointerType isPrimary key code keyCode
    which data inputType`;
  for (const name of words(copied)) if (name in model) init[name] = model[name];
  const { x, y } = centreOf(element);
  return asPage(() => element.dispatchEvent(new kind(type, { ...init, clientX: x, clientY: y })));
}

/** The release of no key, which the host sends after a move so that Chromium does not keep that for the next frame. */
const isFlush = (event) => event.type === "keyup" && !event.keyCode && !event.code && event.key === "" && !sharesWorld;

function onEvent(event) {
  if (event === lastEvent) return;
  // Past its time the host is gone, and the page must not stay deaf.
  if (guard && event.timeStamp > guard.expires) guard.end();
  if (!event.isTrusted && !guard?.scripted) return;
  if (isFlush(event)) {
    stopEvent.call(event);
    return;
  }
  if (/^mouse(over|move)$/.test(event.type))
    resting = event.type === "mouseover" ? { x: event.clientX, y: event.clientY } : null;
  const acts = PRESS_EVENTS.has(event.type) || KEY_EVENTS.has(event.type);
  if (acts && event.timeStamp < abandonedAt) swallow(event);
  else if (guard) {
    lastEvent = event;
    lookAgain();
    withBuiltIns(() => guard.on(event, event.composedPath()[0]));
  } else if (/^(pointerdown|keydown|beforeinput)$/.test(event.type)) strays++;
}

const listenerOptions = (type) => ({ capture: true, passive: type === "wheel" || type === "touchstart" });

function listen(target) {
  for (const type of GUARDED_EVENTS) target.addEventListener(type, onEvent, listenerOptions(type));
}

const stopEvent = Event.prototype.stopImmediatePropagation;

/** Among the page's scripts our listeners may come too late. One that stops an event then calls them first. */
function hearStoppedEvents() {
  const previous = Event.prototype.stopImmediatePropagation;
  Event.prototype.stopImmediatePropagation = function stopImmediatePropagation() {
    if (this.currentTarget === window && GUARDED_EVENTS.includes(this.type)) onEvent(this);
    previous.call(this);
  };
  return () => {
    Event.prototype.stopImmediatePropagation = previous;
  };
}

/** Without CDP a verdict goes with its document, so a miss is left where the next document can read it. */
function markMissOnLeaving() {
  addEventListener("pagehide", () => {
    if (!guard || guard instanceof Block || !/^(armed|missed)$/.test(guard.state)) return;
    try {
      sessionStorage.setItem(MISSED_MARK, guard.id);
    } catch {
      // A sandboxed frame has no storage.
    }
  });
}

function takeMissMark(id) {
  try {
    const missed = sessionStorage.getItem(MISSED_MARK) === String(id);
    sessionStorage.removeItem(MISSED_MARK);
    return missed;
  } catch {
    return false;
  }
}
