// Clicks and hovers: the first event decides, and a press that reached the target is never made again.

const FINAL_EVENTS = { left: "click", middle: "auxclick", right: "contextmenu" };
const STARTS = /^(pointerdown|mousedown)$/;

class ClickGuard extends TargetGuard {
  readsBack = this.options.checked !== undefined;
  // The events that were kept from the page after the press, and that the target is still owed.
  held = [];
  passed = [];

  get expected() {
    const { button, count } = this.options;
    return count === 2 && button === "left" ? ["click", "click", "dblclick"] : Array(count).fill(FINAL_EVENTS[button]);
  }

  get lingers() {
    return Boolean(this.path && this.options.linger);
  }

  on(event, hit) {
    if (this.state === "done") {
      this.deaf ||= event.type === "pointerdown";
      if (this.deaf && PRESS_EVENTS.has(event.type)) swallow(event);
      return;
    }
    if (this.state === "begun" && /^(change|blur)$/.test(event.type)) this.watchBlur();
    // A page that re-renders on hover would move the target away from every attempt. It has seen the hover once.
    if (HOVER_EVENTS.has(event.type) && this.options.again) stopEvent.call(event);
    if (!PRESS_EVENTS.has(event.type)) return;
    if (this.state === "begun") this.follow(event, hit);
    else if (STARTS.test(event.type) || this.state === "missed") this.press(event, hit);
    else this.miss(event);
  }

  miss(event) {
    super.miss(event);
    this.model ??= event;
    this.held.push(event);
  }

  usable() {
    const element = super.usable();
    return element && isChecked(element) !== this.options.checked ? element : null;
  }

  press(event, hit) {
    const element = this.usable();
    if (!element || !reaches(hit, element) || whyDisabled(hit) !== null) {
      this.miss(event);
      return;
    }
    this.tracker.pin(element);
    this.model = event;
    this.report("begun");
  }

  /** The press takes the focus from a field. If the answer to that disables or covers the target, it is no effect. */
  watchBlur() {
    if (this.blurring || !this.freeHeir()) return;
    this.blurring = () => {
      lookAgain();
      this.blocked = !withBuiltIns(() => this.freeHeir());
    };
    addEventListener("focusout", this.blurring, { once: true });
    this.cleanups.push(() => removeEventListener("focusout", this.blurring));
  }

  /** The heir and a point of it, unless it is gone, disabled or covered. Out of view it has no point. */
  freeHeir() {
    const heir = this.tracker.heir();
    if (!heir || whyDisabled(heir) !== null || !isShown(heir)) return null;
    const { point } = probe(heir, {});
    return point || !boxesOf(heir).some((box) => box.bottom > 0 && box.top < innerHeight) ? { heir, point } : null;
  }

  follow(event, hit) {
    if (event.type === "touchend") this.touchEnd = event;
    // The label's own click on its control follows the one that we made.
    if (event.type === "click" && this.label && hit === this.label.control) {
      this.label = null;
      return;
    }
    const heir = this.held.length ? null : this.tracker.heir();
    // With pointer capture, the release goes to whatever holds the capture.
    const captured = heir && /up$/.test(event.type) && reaches(elementAt(event.clientX, event.clientY), heir);
    if (!heir || !(reaches(hit, heir) || captured)) {
      swallow(event);
      this.held.push(event);
      return;
    }
    this.passed.push(event.type);
    if (event.type === "click") this.label = hit.closest?.("label");
    if (!this.owed().length && this.options.button !== "right") this.done();
  }

  owed() {
    const passed = [...this.passed];
    return this.expected.filter((type) => !(passed.includes(type) && passed.splice(passed.indexOf(type), 1)));
  }

  /** Returns true to be asked again: the target may be about to come back, or a tap's click about to come. */
  conclude(last, final) {
    if (this.state === "missed" && this.options.outrun) this.outrun();
    if (this.state !== "begun") return false;
    // An expired guard let the rest through. A native popup takes the release, and a page that cancels a touch has handled it.
    if (
      guard !== this ||
      !this.owed().length ||
      this.tracker.pinned.localName === "select" ||
      this.touchEnd?.defaultPrevented
    ) {
      this.done();
      return false;
    }
    if (!last && (!this.tracker.heir() || (this.touchEnd && !this.held.length))) return true;
    const free = this.freeHeir();
    // What the first click put over the element does not stand in for the double click.
    const halfway = this.options.count === 2 && this.passed.includes("click") && this.tracker.heir();
    if (free) this.complete(free.heir, free.point);
    else if (halfway && isShown(halfway)) this.complete(halfway, null);
    else if (!this.blocked) this.done({ effect: true });
    else if (final) this.report("blocked");
    return this.state === "begun";
  }

  /** For a page that changes faster than input can travel: the whole click by script, within one tick. */
  outrun() {
    this.state = "armed";
    const element = this.usable();
    const { point } = element ? probe(element, {}) : {};
    this.state = "missed";
    if (!point || !this.held.some((event) => event.type === "pointerup")) return;
    this.tracker.pin(element);
    this.details.scripted = true;
    this.complete(element, point);
  }

  /** Gives the element the events that it is still owed. */
  complete(element, point) {
    let target = (point && elementAt(point.x, point.y)) || element;
    const send = (type, model) => {
      if (!target?.isConnected) target = this.heirNow();
      if (target && replay(target, type, model) && type === "mousedown") focus(target);
    };
    const owed = this.owed();
    this.done({ completed: true });
    for (const event of this.held) if (/^(pointer|mouse)/.test(event.type)) send(event.type, event);
    const { altKey, ctrlKey, metaKey, shiftKey, button, pointerType } = this.model;
    const model = { constructor: MouseEvent, altKey, ctrlKey, metaKey, shiftKey, button, pointerType };
    const first = this.expected.length - owed.length + 1;
    for (const [index, type] of owed.entries())
      send(type, { ...model, detail: Math.min(this.options.count, first + index) });
  }

  heirNow() {
    lookAgain();
    this.tracker.changed();
    return this.tracker.heir();
  }
}

// The element whose hover was kept from the page. The browser does not repeat it while the pointer stays there.
let unhovered = null;

class HoverGuard extends TargetGuard {
  on(event, hit) {
    if (!HOVER_EVENTS.has(event.type)) return;
    const element = this.tracker.current();
    // An enter event goes to each ancestor, so where the pointer is counts, and not the event's target.
    const under = event.type.endsWith("enter") ? elementAt(event.clientX, event.clientY) : hit;
    if (!element || !reaches(under, element)) {
      stopEvent.call(event);
      if (event.type === "pointerover") unhovered = new WeakRef(hit);
      return;
    }
    this.done();
    const owed = unhovered?.deref() === hit && event.type !== "pointerover";
    unhovered = null;
    if (!owed) return;
    for (const type of ["pointerover", "pointerenter", "mouseover", "mouseenter"]) {
      replay(type.endsWith("enter") ? element : hit, type, event);
    }
  }

  conclude() {
    // Some browsers send nothing for a move to where the pointer already is.
    if (this.tracker.current()?.matches(":hover") && !unhovered) this.done();
    else if (this.state === "armed") this.report("missed");
  }
}

/** Null for a box that is mixed. */
function isChecked(element) {
  const state = stateOf(element, "checked") ?? stateOf(element, "pressed");
  return state === "mixed" ? null : state === "true";
}
