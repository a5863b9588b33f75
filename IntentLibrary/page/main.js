// The operations that the host calls. All are synchronous: the host does the waiting.

// The frame that this runtime serves. A context id alone could name another frame's after a navigation.
let owner = "";

const guardWith = (id) => lastGuards.find((known) => known.id === id);

/** A durable target costs several searches, and only a node= or a frame on the way to one needs it. */
function factsOf(element, testIdAttribute, { parts = [], near = [] }) {
  const lasts = parts.length && ![...parts, ...near].some((part) => part.kind === "node");
  const links = portableLinks(element, parts.length === 1 ? parts[0] : null, testIdAttribute);
  return { durable: lasts ? null : durableFor(element, testIdAttribute), links };
}

const OPERATIONS = {
  claim: () => GUARDED_EVENTS,

  share() {
    if (sharesWorld) return;
    sharesWorld = true;
    markMissOnLeaving();
    listen(window);
    watchErrors();
    watchRequests();
  },

  /** Locates, validates and arms. Where frames must be searched too, or no one element wins, it only summarizes. */
  step({ query, verb, ...args }) {
    if (args.ready && !isReady()) return { outcome: "loading" };
    const resolved = resolve(query);
    if (!verb || !resolved.element || (resolved.onward.size && !query.chosen)) {
      return { outcome: "summary", ...summarize(query, resolved) };
    }
    const element = retarget(resolved.element, query.want);
    const about = {
      element: describe(element),
      control: controlKind(element),
      document: DOCUMENT_ID,
      background: document.hidden,
    };
    if (args.facts) about.facts = factsOf(element, args.facts, query);
    const part = query.parts[0];
    if (part.kind === "point") args.at = { x: part.x, y: part.y };
    return { ...about, ...VERBS[verb]({ query, resolved, element, args }) };
  },

  matches({ query, limit, testIdAttribute }) {
    const { all, best } = resolve(query);
    const listed = (element) => ({
      element: describe(element),
      durable: durableFor(element, testIdAttribute),
      index: all.indexOf(element),
    });
    return best.slice(0, limit).map(listed);
  },

  survey({ query, anyVisible }) {
    const resolved = resolve(query);
    return { ...summarize(query, resolved), anyVisible: anyVisible && resolved.best.some(isVisible) };
  },

  nearestFrames({ near, ids }) {
    const frames = frameElements().filter((frame) => ids.includes(identityOf(frame)));
    return nearestTo(anchorsOf(near), frames).nearest.map(identityOf);
  },

  validate({ query }) {
    const nowhere = document.createElement("div");
    look.roots = [];
    for (const part of query.parts) if (part.kind !== "words") MATCHERS[part.kind](nowhere, part, new Set());
  },

  names() {
    const names = collect(document.documentElement).map((entry) => entry.name);
    return [...new Set(names)].filter((name) => name && name.length <= MAX_NAME);
  },

  targetNamed({ name, want, testIdAttribute }) {
    const named = collect(document.documentElement).filter((entry) => entry.name === name);
    const [best] = named.map((entry) => entry.element).sort((a, b) => rankFor(want, b) - rankFor(want, a));
    if (!best || rankFor(want, best)) return best && durableFor(best, testIdAttribute);
    // The verb cannot use this text, but it may be the caption of something that it can.
    const usable = selectAll(document, "input, textarea, [role], [contenteditable]").filter((one) =>
      rankFor(want, one),
    );
    const { nearest } = nearestTo([best], usable.filter(isShown));
    if (nearest.length !== 1) return null;
    const [kind, value] = nearest[0].localName === "input" ? ["tag", "input"] : ["role", roleOf(nearest[0])];
    const query = { parts: [{ kind, value, filters: [] }], near: [{ kind: "text", value: name, exact: true }], want };
    const captioned = { target: `${kind}=${value}`, near: `text=${quote(name)}` };
    return resolve(query).element === nearest[0] ? captioned : durableFor(nearest[0], testIdAttribute);
  },

  controls({ limit }) {
    const controls = selectAll(document, "a, button, input, select, textarea, summary, [role], [contenteditable]");
    const found = [];
    for (const element of controls) {
      if (found.length < limit && isControl(element) && isShown(element))
        found.push([roleOf(element), nameOf(element)]);
    }
    return found.filter(([, name]) => name && name.length <= MAX_NAME);
  },

  frames: () => frameElements().map((frame) => ({ id: identityOf(frame), shown: isVisible(frame) })),

  frameAt({ index }) {
    const frame = frameElements().find((element) => element.contentWindow === window[index]);
    return frame ? identityOf(frame) : null;
  },

  aboutFrame({ id, testIdAttribute }) {
    const frame = frameElement(id);
    return frame && { path: pathOf(frame), ...(testIdAttribute ? factsOf(frame, testIdAttribute, {}) : {}) };
  },

  lift({ id, point, force, explain, guard: guardId, lifeMs }) {
    const frame = frameElement(id);
    if (!frame || !isShown(frame)) return { outcome: "hidden" };
    const found = liftFrom(frame, point, force);
    if (!found.point) return coverOutcome(found.cover, frame, explain);
    if (guardId) new Block().arm(guardId, lifeMs, found.lifted);
    else for (const animation of found.lifted) animation.cancel();
    return {
      outcome: "ready",
      point: found.point,
      scrolled: Boolean(found.scrolled),
      sameOrigin: frame.contentDocument !== null,
    };
  },

  block({ guard: id, lifeMs, afresh }) {
    if (afresh || guard?.id !== id) new Block().arm(id, lifeMs);
  },

  verdict({ guard: id, last, final }) {
    const known = guardWith(id);
    if (!known) return { state: takeMissMark(id) ? "armed" : "replaced", strays };
    if (known.conclude(last, final)) return { ...known.verdict, pending: true };
    if (!(known instanceof GrabGuard && known.state === "begun")) known.end();
    return known.verdict;
  },

  disarm({ guard: id }) {
    guardWith(id)?.end();
  },

  /** Calls a method of a step's guard. */
  ask({ guard: id, method, args = [] }) {
    const known = guardWith(id);
    // With the verdict, which saves a round trip where none can be pushed.
    return { value: known?.[method](...args) ?? null, verdict: known?.verdict ?? null };
  },

  dialogs: standInForDialogs,
  strays: () => strays,
  scrollPosition,
  location: () => ({ url: location.href, title: document.title, ready: isReady() }),
  traffic,
  activity: takeActivity,

  watch({ console: wantConsole }) {
    watchActivity(wantConsole);
    return { document: DOCUMENT_ID, frames: frameElements().map(identityOf) };
  },
};

function call(operation, args, caller) {
  if (operation === "claim") owner = caller;
  if (caller !== owner) return undefined;
  if (operation === "share" && !sharesWorld) findReplacements();
  return withBuiltIns(() => {
    lookAgain();
    try {
      return JSON.stringify({ value: OPERATIONS[operation](args) });
    } catch (error) {
      if (error instanceof InvalidTarget) return JSON.stringify({ invalid: error.message });
      return JSON.stringify({ error: `${error}\n${error.stack}` });
    } finally {
      lookAgain();
    }
  });
}

const focusedField = () => (/^(text|password)$/.test(controlKind(focusedElement())) ? focusedElement() : null);

const RUNTIME_KEY = Symbol.for("IntentLibrary");
if (!window[RUNTIME_KEY]) {
  Object.defineProperty(window, RUNTIME_KEY, { value: { call, frameElement, focusedField } });
  // With CDP this is before the page has run. Otherwise it has to wait for the built-ins.
  if (String(window.addEventListener).includes("[native code]")) listen(window);
}
