// The runtime: it runs once in each frame, and answers the host's calls.

import { clearCaches } from "./dom/cache";
import { InvalidTarget } from "./dom/css";
import { frameElement } from "./dom/frames";
import { remembered } from "./dom/identity";
import { focusedField } from "./guards/focus";
import { installGuards } from "./guards/install";
import { OPERATIONS } from "./operations";
import type { Operations } from "./protocol";
import { findReplacements, isNative, withBuiltIns } from "./shared_world";
import { ErrorPage } from "./step";

// The frame that this runtime serves. A context id alone could name another frame's after a navigation.
let owner: string | null = null;

/** Gives JSON, or undefined to a caller that has not claimed the runtime. */
function call(operation: keyof Operations, args: never, caller: string): string | undefined {
  if (operation === "claim") {
    if (args && owner === null) findReplacements();
    owner = caller;
  }
  if (caller !== owner) return undefined;
  return withBuiltIns(() => {
    clearCaches();
    try {
      return JSON.stringify({ kind: "value", value: OPERATIONS[operation](args) });
    } catch (error) {
      if (error instanceof InvalidTarget) return JSON.stringify({ kind: "invalid", value: error.message });
      if (error instanceof ErrorPage) return JSON.stringify({ kind: "errorPage" });
      return JSON.stringify({ kind: "error", value: `${error}\n${(error as Error).stack}` });
    } finally {
      clearCaches();
    }
  });
}

const KEY = Symbol.for("IntentLibrary");
if (!(KEY in window)) {
  Object.defineProperty(window, KEY, { value: { call, frameElement, focusedField, remembered } });
  // Where the page has replaced it, this has to wait for the claim.
  if (isNative(window.addEventListener)) installGuards();
}
