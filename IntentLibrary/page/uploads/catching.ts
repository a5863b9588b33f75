// Among the page's scripts: keeps the browser's file chooser shut during an upload, and tells which input asked for it.

import { ACTIVATION_MS } from "../protocol";
import { now } from "../readiness/clock";
import { PlainEvent } from "../readiness/signals";
import { wrap } from "../readiness/wrapping";
import { CATCH, CAUGHT, READ } from "./signals";

let until = 0;
let isStepOver = false;

const isCaught = (node: unknown): node is HTMLInputElement =>
  now() < until && node instanceof HTMLInputElement && node.type === "file" && !node.disabled;

function announce(input: HTMLInputElement) {
  if (input.isConnected) input.dispatchEvent(new PlainEvent(CAUGHT, { composed: true }));
  else dispatchEvent(new FocusEvent(CAUGHT, { relatedTarget: input }));
}

/** Cancels the click after the page's last listener, because one that the page cancels opens no chooser. */
function onClick(click: Event) {
  const path = click.composedPath();
  const [input] = path;
  if (!isCaught(input)) return;
  const last = click.bubbles ? path.at(-1) : input;
  const settle = (isCapture: boolean) => (event: Event) => {
    const isEnd = event.cancelBubble || (!isCapture && event.currentTarget === last);
    if (event !== click || event.defaultPrevented || !isEnd) return;
    event.preventDefault();
    announce(input);
  };
  for (const node of path)
    for (const capture of [true, false]) node.addEventListener("click", settle(capture), { capture, once: true });
}

/** Stands in for `showOpenFilePicker`, with handles that can only be read. */
function pickFiles(multiple: boolean): Promise<object[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  const handleOf = (file: File) => ({ kind: "file", name: file.name, getFile: async () => file });
  announce(input);
  return new Promise((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])].map(handleOf));
  });
}

function install() {
  addEventListener("click", onClick, true);
  // The window hears nothing of an input that is detached, or in a closed shadow root.
  const hear = (input: HTMLInputElement) => input.addEventListener("click", onClick, { capture: true, once: true });
  wrap(HTMLElement.prototype, "click", (run, args, self) => {
    if (isCaught(self)) hear(self);
    return run(...args);
  });
  wrap(EventTarget.prototype, "dispatchEvent", (run, args, self) => {
    const [event] = args;
    if (!isCaught(self) || !(event instanceof MouseEvent) || event.type !== "click") return run(...args);
    hear(self);
    const { bubbles, composed } = event;
    run(event.cancelable ? event : new MouseEvent("click", { bubbles, composed, cancelable: true }));
    return true;
  });
  wrap(HTMLInputElement.prototype, "showPicker", (run, args, self) => (isCaught(self) ? announce(self) : run(...args)));
  wrap(window, "showOpenFilePicker", (run, args) =>
    now() < until ? pickFiles(!!(args[0] as { multiple?: boolean } | undefined)?.multiple) : run(...args),
  );
  for (const name of ["files", "items"]) {
    const property = Object.getOwnPropertyDescriptor(DataTransfer.prototype, name) ?? {};
    wrap(property, "get", (run) => {
      if (now() < until) dispatchEvent(new PlainEvent(READ));
      return run();
    });
    Object.defineProperty(DataTransfer.prototype, name, property);
  }
  // A chooser that later input opens is not the step's.
  const release = ({ isTrusted }: Event) => {
    if (isTrusted && isStepOver) until = 0;
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, release, true);
}

/** It changes nothing in the page before the first upload that needs it. */
export function catchChoosers(): void {
  addEventListener(CATCH, install, { once: true });
  addEventListener(CATCH, (event) => {
    const lifeMs = (event as CustomEvent<number>).detail;
    isStepOver = !lifeMs;
    until = now() + lifeMs + ACTIVATION_MS;
  });
}
