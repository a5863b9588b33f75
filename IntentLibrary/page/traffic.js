// Requests, console messages and errors, where no DevTools protocol reports them.

const pendingRequests = new Set();
let trafficChangedAt = 0;
// What the running step has seen. It stays small: a step that asks for it takes it away.
let seen = null;

function note(kind, item) {
  if (seen && seen[kind].length < 10_000) seen[kind].push(item);
}

function beginRequest(method, url) {
  const entry = {
    method: String(method).toUpperCase(),
    url: URL.parse?.(url, location.href)?.href ?? String(url),
    status: null,
    ms: null,
  };
  const began = eventTime();
  pendingRequests.add(entry);
  note("requests", entry);
  trafficChangedAt = began;
  return (status) => {
    if (!pendingRequests.delete(entry)) return;
    trafficChangedAt = eventTime();
    Object.assign(entry, { status: status || null, ms: Math.round(trafficChangedAt - began) });
  };
}

function watchRequests() {
  const { fetch } = window;
  window.fetch = function (...args) {
    const end = beginRequest(args[1]?.method ?? args[0]?.method ?? "GET", args[0]?.url ?? args[0]);
    return fetch.apply(this, args).then(
      (response) => {
        end(response.status);
        return response;
      },
      (error) => {
        end(null);
        throw error;
      },
    );
  };
  const { open, send } = XMLHttpRequest.prototype;
  const opened = new WeakMap();
  XMLHttpRequest.prototype.open = function (...args) {
    opened.set(this, args);
    return open.apply(this, args);
  };
  XMLHttpRequest.prototype.send = function (...args) {
    const end = beginRequest(...(opened.get(this) ?? ["GET", ""]));
    this.addEventListener("loadend", () => end(this.status));
    return send.apply(this, args);
  };
}

function watchErrors() {
  addEventListener("error", (event) => note("errors", String(event.error ?? event.message)));
  addEventListener("unhandledrejection", (event) => note("errors", String(event.reason)));
}

let restoreConsole = () => {};

function watchActivity(wantConsole) {
  restoreConsole();
  seen = wantConsole ? { requests: [], console: [], errors: [] } : null;
  if (!wantConsole) return;
  const originals = ["debug", "log", "info", "warn", "error"].map((level) => [level, window.console[level]]);
  for (const [level, original] of originals) {
    window.console[level] = (...args) => {
      note("console", { level, text: args.map(String).join(" ") });
      original.apply(window.console, args);
    };
  }
  restoreConsole = () => Object.assign(window.console, Object.fromEntries(originals.splice(0)));
}

function takeActivity() {
  const taken = { document: DOCUMENT_ID, requests: [], console: [], errors: [], ...seen };
  watchActivity(false);
  return taken;
}

function traffic() {
  // Images and scripts show only once they have loaded.
  const loaded = performance.getEntriesByType("resource").reduce((last, entry) => Math.max(last, entry.responseEnd), 0);
  const pending = [...pendingRequests].map(({ method, url }) => `${method} ${url}`);
  if (document.readyState !== "complete") pending.push(`GET ${location.href}`);
  return { pending, quietMs: eventTime() - Math.max(trafficChangedAt, loaded) };
}
