// The work that an action sets off: what the page starts while it handles input, and what that work starts in turn.

import { BUSY_MS, type Busy, CHAIN_MS, SHORT_TIMER_MS } from "../protocol";
import { now } from "./clock";
import { ACT, ANSWER, ASK, DetailedEvent } from "./signals";
import { ending, watchRequests, wrap } from "./wrapping";

/** An action or a response, which timers and frames may follow for a while. */
interface Cause {
  since: number;
  // Of the action itself. Requests that each start the next are a poll after a while too.
  origin: number;
  hover: boolean;
}

interface Job {
  kind: Busy["kind"];
  what: string;
  cause: Cause;
  due: number;
}

const INPUT =
  "pointerdown mousedown pointerup mouseup click dblclick contextmenu keydown keyup beforeinput input change";
const GESTURES = "dragstart drop wheel";

export function followWork(): void {
  const jobs = new Set<Job>();
  // Of the code that is running. Null for work that was there before, and undefined between the tasks that we see.
  let running: Cause | null | undefined;
  // Of a message that is on its way. A framework renders in the task of such a message, which no wrapper sees.
  let messaged: Job | null = null;

  const setTimer = setTimeout.bind(window);
  const { port1, port2 } = new MessageChannel();
  const post = port2.postMessage.bind(port2);
  port1.onmessage = () => {
    running = undefined;
  };
  /** Until the next task, so that the promises which the code resolves have the same cause. */
  const enter = (cause: Cause | null) => {
    if (running === undefined && !cause && !messaged) return;
    if (running === undefined) post(null);
    running = cause;
  };

  function begin(kind: Job["kind"], what: string, delay = 0): Job | null {
    const cause = running === undefined ? messaged?.cause : running;
    if (!cause) return null;
    const isRequest = kind === "request";
    if (isRequest ? now() > cause.origin + BUSY_MS : now() + delay > cause.since + CHAIN_MS) return null;
    const job = { kind, what, cause, due: isRequest ? now() + BUSY_MS : now() + delay + CHAIN_MS };
    jobs.add(job);
    return job;
  }

  function end(job: Job | null) {
    const counted = job && jobs.delete(job);
    enter(counted ? (job.kind === "request" ? { ...job.cause, since: now() } : job.cause) : null);
  }

  function follow(start: string, cancel: string, begun: (delay: number) => Job | null) {
    const byId = new Map<unknown, Job>();
    wrap(window, start, (run, args) => {
      const [callback, delay] = args;
      if (typeof callback !== "function") return run(...args);
      const job = begun(Number(delay) || 0);
      args[0] = function (this: unknown, ...given: unknown[]) {
        byId.delete(id);
        end(job);
        return callback.apply(this, given);
      };
      const id = run(...args);
      if (job) byId.set(id, job);
      return id;
    });
    wrap(window, cancel, (run, args) => {
      jobs.delete(byId.get(args[0]) as Job);
      byId.delete(args[0]);
      return run(...args);
    });
  }

  follow("setTimeout", "clearTimeout", (delay) => (delay > SHORT_TIMER_MS ? null : begin("timer", "a timer", delay)));
  // RxJS debounces with an interval. Only its first call counts.
  follow("setInterval", "clearInterval", (delay) => (delay > SHORT_TIMER_MS ? null : begin("timer", "a timer", delay)));
  follow("requestAnimationFrame", "cancelAnimationFrame", () => (document.hidden ? null : begin("frame", "a frame")));
  watchRequests((method, url) => {
    const job = begin("request", `${method.toUpperCase()} ${url}`);
    return () => end(job);
  });
  for (const reader of ["json", "text", "blob", "arrayBuffer", "formData"]) {
    wrap(Response.prototype, reader, (run, args, response) => {
      const body = run(...args);
      const job = begin("request", `the body of ${(response as Response).url}`);
      return ending(body, () => end(job));
    });
  }
  wrap(MessagePort.prototype, "postMessage", (run, args) => {
    const result = run(...args);
    const job = begin("frame", "a task");
    if (!job) return result;
    messaged = job;
    setTimer(() => {
      jobs.delete(job);
      if (messaged === job) messaged = null;
    });
    return result;
  });

  let pointer = "";
  const onAction = ({ isTrusted, type, screenX, screenY }: Partial<MouseEvent>) => {
    if (!isTrusted && type !== ACT) return;
    // The browser also reports what has appeared under a pointer that rests.
    if (type === "pointerover" && pointer === `${screenX} ${screenY}`) return;
    if (type?.startsWith("pointer")) pointer = `${screenX} ${screenY}`;
    // The pointer only passed over on its way to this press, so a tooltip's delay is nothing to wait for.
    if (type === "pointerdown") for (const job of jobs) if (job.cause.hover) jobs.delete(job);
    enter({ since: now(), origin: now(), hover: type === "pointerover" });
  };
  for (const type of `${INPUT} ${GESTURES} pointerover ${ACT}`.split(" "))
    addEventListener(type, onAction, { capture: true, passive: true });

  addEventListener(ASK, () => {
    let told: Job | undefined;
    const weight = (job: Job) => (now() > job.due ? 0 : { frame: 3, timer: 2 }[job.kind as string] || 1);
    for (const job of jobs) {
      if (!told || weight(job) > weight(told)) told = job;
    }
    // What is overdue is told once, and then counts as work that was there before.
    if (told && !weight(told)) jobs.clear();
    dispatchEvent(new DetailedEvent(ANSWER, { detail: told ? `${told.kind} ${!weight(told)} ${told.what}` : "" }));
  });
}
