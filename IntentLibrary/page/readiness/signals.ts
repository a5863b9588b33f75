// The runtime and the hook live in different worlds, and share only the page's events.

import type { Busy } from "../protocol";

// A page may declare a class of either name.
export const { Event: PlainEvent, CustomEvent: DetailedEvent } = window;
export const ACT = "IntentLibrary.act";
export const ATTACHED = "IntentLibrary.attached";
export const ASK = "IntentLibrary.ask";
export const ANSWER = "IntentLibrary.answer";

/** Tells the hook that what the page does next is in answer to a step. */
export const announceAction = (): boolean => dispatchEvent(new PlainEvent(ACT));

/** The work that the last action set off and that is not done. Undefined where there is no hook. */
export function pendingWork(): Busy | null | undefined {
  let answer: string | undefined;
  const hear = (event: Event) => {
    answer = (event as CustomEvent<string>).detail;
  };
  addEventListener(ANSWER, hear);
  dispatchEvent(new PlainEvent(ASK));
  removeEventListener(ANSWER, hear);
  if (!answer) return answer === undefined ? undefined : null;
  const [kind, overdue, ...what] = answer.split(" ");
  return { kind: kind as Busy["kind"], overdue: overdue === "true", what: what.join(" ") };
}

/** Whether the page has put off work that needs no server. */
export function hasDeferred(): boolean {
  const work = pendingWork();
  return !!work && !work.overdue && work.kind !== "request";
}
