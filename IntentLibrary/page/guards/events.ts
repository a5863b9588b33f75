// The events that guards judge, and the ways to hold one back or to send one.

import { words } from "../dom/cache";
import { dom } from "../dom/element";
import { centreOf } from "../locate/aim";
import { announceAction } from "../readiness/signals";
import { asPage } from "../shared_world";

const PRESSES = "pointerdown mousedown touchstart pointerup mouseup touchend click auxclick dblclick contextmenu";
const HOVERS = "pointerover pointerenter pointermove mouseover mouseenter mousemove";
const KEYS = "keydown keypress keyup beforeinput";
const COPIED =
  `altKey ctrlKey metaKey shiftKey button buttons detail pointerId pointerType isPrimary key code keyCode which
  data inputType`.split(/\s+/);

export const PRESS_EVENTS = words(PRESSES);
export const HOVER_EVENTS = words(HOVERS);
export const KEY_EVENTS = words(KEYS);
export const GUARDED_EVENTS =
  `${PRESSES} ${HOVERS} ${KEYS} input change blur focus wheel dragstart dragenter dragover drop`.split(" ");

/** Whether the event is one that makes a page act. */
export const acts = ({ type }: Event): boolean => PRESS_EVENTS.has(type) || KEY_EVENTS.has(type);

const { stopImmediatePropagation } = Event.prototype;
export const stop = (event: Event): void => stopImmediatePropagation.call(event);

export function swallow(event: Event): void {
  stop(event);
  // Cancelling these would hide the mouse events that follow, and with them the chance to keep the focus still.
  if (event.cancelable && !/^(pointerdown|touchstart|wheel)$/.test(event.type)) event.preventDefault();
}

/** Runs what calls the page's handlers, as an action whose work the next step waits for. */
export function act<T>(action: () => T): T {
  announceAction();
  return asPage(action);
}

/** Returns false if the page cancelled the event. */
export const dispatch = (element: Element, event: Event): boolean => act(() => dom(element).dispatchEvent(event));

export function fire(element: Element, ...types: string[]): void {
  for (const type of types) dispatch(element, new Event(type, { bubbles: true, composed: type === "input" }));
}

/** Sends a copy of an event that could not be let through, with `changes`. */
export function replay(element: Element, type: string, model: object, changes: object = {}): boolean {
  const kinds = { key: KeyboardEvent, bef: InputEvent, mou: MouseEvent, dbl: MouseEvent };
  const kind = kinds[type.slice(0, 3) as keyof typeof kinds] ?? PointerEvent;
  const copied = COPIED.flatMap((name) => (name in model ? [[name, Reflect.get(model, name)]] : []));
  const { x = 0, y = 0 } = KEY_EVENTS.has(type) ? {} : centreOf(element);
  const init = {
    bubbles: !type.endsWith("enter"),
    cancelable: true,
    composed: true,
    view: window,
    clientX: x,
    clientY: y,
  };
  return dispatch(element, new kind(type, { ...init, ...Object.fromEntries(copied), ...changes }));
}
