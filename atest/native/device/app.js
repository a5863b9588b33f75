// The running demo app: its windows, and how it answers touches and text. Nothing here knows the platform.

import { DISPLAY, place, touched, travel, walk } from "./layout.js";
import { SCREENS } from "./screens.js";

const TOUCH_SLOP = 8;
const LONG_PRESS_MS = 500;
const WORK_MS = 120;

export class App {
  constructor(screen) {
    this.events = { kind: "text", id: "events", text: "seen" };
    this.show(screen);
  }

  show(screen) {
    const title = { kind: "title", text: `The ${screen} screen` };
    this.main = { kind: "group", children: [title, this.events, ...SCREENS[screen](this)] };
    this.popup = null;
    this.focused = null;
  }

  /** Shows only the given widgets. One with a `key` reports it when it is tapped or written to. */
  showDescribed(children) {
    this.events.text = "seen";
    this.main = { kind: "group", children };
    for (const widget of walk(this.main)) {
      if (widget.kind === "list") widget.offset = 0;
      if (widget.key && widget.kind === "field") widget.onWrite = () => this.saw(widget.key);
      else if (widget.key) widget.onTap = () => this.saw(widget.key);
    }
  }

  saw(event) {
    this.events.text += `|${event}`;
  }

  later(work) {
    setTimeout(work, WORK_MS);
  }

  /** Bottom first, laid out as they are now. */
  get windows() {
    place(this.main);
    if (!this.popup) return [this.main];
    place(this.popup, { x: 40, y: 200, width: 280, height: 200 });
    return [this.main, this.popup];
  }

  get widgets() {
    return this.windows.flatMap((window) => [...walk(window)]);
  }

  alert({ title, message, input, onAccept, onDismiss }) {
    const answer = (text, role, then) => ({ kind: "button", text, role, onTap: () => this.#close(then) });
    const buttons = [onDismiss && answer("Cancel", "dismiss", onDismiss), answer("OK", "accept", onAccept)];
    const children = [
      { kind: "text", text: title, role: "title" },
      { kind: "text", text: message, role: "message" },
      input,
      { kind: "group", across: true, children: buttons.filter(Boolean) },
    ];
    this.popup = { kind: "alert", text: title, children: children.filter(Boolean) };
  }

  dropDown(choice) {
    const option = (text) => ({ kind: "option", text, onTap: () => this.#close(() => this.choose(choice, text)) });
    this.popup = { kind: "list", offset: 0, children: choice.options.map(option) };
  }

  choose(choice, option) {
    choice.value = option;
    this.saw(`${choice.id}:${option}`);
  }

  write(field, value) {
    field.value = field.format?.(value) ?? value;
    field.onWrite?.();
  }

  /** `key` is Enter, Backspace or a character. */
  press(key) {
    const field = this.focused;
    if (key === "Enter") field?.onEnter?.();
    else if (field) this.write(field, key === "Backspace" ? [...field.value].slice(0, -1).join("") : field.value + key);
  }

  tap(point) {
    const [widget] = this.#touched(point);
    if (!widget || widget.enabled === false) return;
    if (widget.kind === "field") this.focused = widget;
    if (widget.kind === "choice" && widget.dropsDown) this.dropDown(widget);
    if (widget.kind === "switch") {
      widget.checked = !widget.stuck && !widget.checked;
      if (!widget.key) this.saw(`${widget.id}:${widget.checked}`);
    }
    widget.onTap?.();
  }

  doubleTap(point) {
    this.#touched(point)[0]?.onDoubleTap?.();
  }

  /** One finger goes down, waits, moves and lifts. */
  stroke(from, to, heldMs) {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const path = this.#touched(from);
    if (Math.hypot(dx, dy) < TOUCH_SLOP) return this.tap(from);
    if (heldMs >= LONG_PRESS_MS) return this.#touched(to)[0]?.onDrop?.(path[0]);
    const across = Math.abs(dx) > Math.abs(dy);
    const list = path.find((widget) => widget.kind === "list" && Boolean(widget.across) === across);
    if (list) list.offset = Math.max(0, Math.min(travel(list), list.offset - Math.round(across ? dx : dy)));
    else if (across) path.find((widget) => widget.onSwipe)?.onSwipe();
  }

  /** What a real app may do between two requests. */
  disturb(how) {
    const copy = (widget) => (widget === this.events ? widget : { ...widget, children: widget.children?.map(copy) });
    if (how === "rebuild") this.main = copy(this.main);
    if (how === "cover") {
      this.main.children.push({ kind: "button", text: "Advert", at: DISPLAY, onTap: () => this.saw("advert") });
    }
    if (how === "recycle") {
      // The same views now stand for other rows.
      const [first, second] = this.widgets.find((widget) => widget.kind === "list").children;
      first.children.forEach((a, index) => {
        const b = second.children[index];
        [a.text, a.onTap, b.text, b.onTap] = [b.text, b.onTap, a.text, a.onTap];
      });
    }
    if (how === "remove") this.widgets.find((widget) => widget.kind === "list").children.shift();
    if (how === "shift") this.main.children[0].height = ((this.main.children[0].height ?? 40) % 80) + 1;
  }

  #close(then) {
    this.popup = null;
    then();
  }

  #touched(point) {
    return touched(this.windows.at(-1), point);
  }
}
