// The file input whose chooser the page has asked for.

import { inputType } from "../dom/element";
import { remember } from "../dom/identity";
import { DetailedEvent } from "../readiness/signals";
import { CATCH, CAUGHT } from "./signals";

// Held here, because the page may keep no reference to an input that it made for one chooser.
let caught: Element | null = null;

function onCaught(event: Event) {
  const input = ((event as FocusEvent).relatedTarget ?? event.composedPath()[0]) as Element;
  if (inputType(input) === "file") caught = input;
}

/** With 0, ends the step: a chooser that the page asks for too late stays shut, and gets no files. */
export function catchChooser(lifeMs: number): null {
  caught = null;
  if (lifeMs) addEventListener(CAUGHT, onCaught, true);
  else removeEventListener(CAUGHT, onCaught, true);
  dispatchEvent(new DetailedEvent(CATCH, { detail: lifeMs }));
  return null;
}

export const caughtInput = (): string | null => caught && remember(caught);
export const isCaught = (input: Element): boolean => input === caught;
