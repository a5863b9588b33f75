// The states of a guard, and every way from one to another.

import type { GuardState } from "../protocol";

const NEXT: Record<GuardState, GuardState[]> = {
  // No input has come.
  armed: ["missed", "begun", "done"],
  // Input came for another element, or too late, and was kept from the page. A script may still do the step.
  missed: ["begun", "done"],
  // The first event has reached the target, so the input is never sent again.
  begun: ["begun", "done", "broken"],
  // All of it has.
  done: [],
  // The rest could not, and is kept from the page.
  broken: [],
};

export const leadsTo = (from: GuardState, to: GuardState): boolean => NEXT[from].includes(to);
