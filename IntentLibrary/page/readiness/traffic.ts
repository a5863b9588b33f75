// Requests, console messages and errors, where no DevTools protocol reports them.

import { once } from "../dom/cache";
import { type Activity, BUSY_MS, type Request, type Traffic } from "../protocol";
import { now } from "./clock";
import { watchRequests } from "./wrapping";

const MAX_KEPT = 10_000;
const LEVELS = ["debug", "log", "info", "warn", "error"] as const;

const pending = once(() => new Set<Request>());
let changedAt = 0;
let leavingAt = Number.NEGATIVE_INFINITY;
// What the running step has seen, if it has asked.
let seen: Activity | null = null;
let restoreConsole = () => {};

function note<T>(list: T[] | undefined, item: T) {
  if (list && list.length < MAX_KEPT) list.push(item);
}

export const watchTraffic = once(() => {
  watchRequests((method, url) => {
    const whole = URL.parse?.(url, location.href)?.href ?? url;
    const request: Request = { method: method.toUpperCase(), url: whole, status: null, ms: null };
    const began = now();
    changedAt = began;
    pending().add(request);
    note(seen?.requests, request);
    return (status) => {
      pending().delete(request);
      changedAt = now();
      Object.assign(request, { status: status || null, ms: Math.round(changedAt - began) });
    };
  });
  addEventListener("error", (event) => note(seen?.errors, String(event.error ?? event.message)));
  addEventListener("unhandledrejection", (event) => note(seen?.errors, String(event.reason)));
  addEventListener("beforeunload", () => {
    leavingAt = now();
  });
  return true;
});

/** Nothing tells that a navigation has ended in a download, or was called off, so this is true for a while. */
export const isLeaving = (): boolean => now() - leavingAt < BUSY_MS;

export function watchActivity(wanted: boolean): void {
  restoreConsole();
  seen = wanted ? { requests: [], console: [], errors: [] } : null;
  const originals = wanted ? LEVELS.map((level) => [level, console[level]] as const) : [];
  for (const [level, original] of originals) {
    console[level] = (...args) => {
      note(seen?.console, { level, text: args.map(String).join(" ") });
      original.apply(console, args);
    };
  }
  restoreConsole = () => Object.assign(console, Object.fromEntries(originals.splice(0)));
}

export function takeActivity(): Activity {
  const taken = seen ?? { requests: [], console: [], errors: [] };
  watchActivity(false);
  return taken;
}

export function traffic(): Traffic {
  // Images and scripts show only once they have loaded.
  const resources = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
  const loaded = resources.reduce((last, entry) => Math.max(last, entry.responseEnd), 0);
  const open = [...pending()].map(({ method, url }) => `${method} ${url}`);
  if (document.readyState !== "complete") open.push(`GET ${location.href}`);
  return { pending: open, quietMs: now() - Math.max(changedAt, loaded) };
}
