// Time, in ways that a page's fake timers leave alone and that do not count as the page's own work.

/** The clock that events are stamped by. */
export const now = (): number => document.createEvent("Event").timeStamp;

export const later = (ms: number, action: () => void): void =>
  AbortSignal.timeout(Math.max(0, Math.ceil(ms))).addEventListener("abort", action);
