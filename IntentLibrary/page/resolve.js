// A query in this document: its matches, the one that wins, and the frames where the search goes on.

/** Follows the chain from each part in `starts`. A frame gets the parts from which it must go on. */
function matchChain(parts, starts, want) {
  const whole = new Set();
  const onward = new Map();
  let found = [];
  parts.forEach((part, index) => {
    const here = starts.includes(index);
    const scopes = here ? [document] : found;
    const last = index === parts.length - 1;
    whole.clear();
    const match = (scope) =>
      part.kind === "words" ? byWords(scope, part, last ? want : "scope") : MATCHERS[part.kind](scope, part, whole);
    found = part.in_frame && !here ? [] : scopes.flatMap(match);
    if (scopes.length > 1) found = inOrder(found);
    // The focus and a point are in one frame only.
    const single = part.kind === "focus" || part.kind === "point";
    for (const frame of part.kind === "root" && here ? [] : frameElements()) {
      if (single ? found[0] !== frame : !scopes.some((scope) => holds(scope, frame))) continue;
      onward.set(frame, [...(onward.get(frame) ?? []), index]);
    }
    if (single && onward.size) found = [];
  });
  return { found, whole, onward };
}

/** Those of `elements` that are best to a person's eye, and a score to compare them with another frame's. */
function mostVisible(elements, whole) {
  let best = elements;
  const tests = [
    isShown,
    isVisible,
    (one) => !isSetAside(one),
    (one) => facesOf(one).some((face) => !isSpeck(face) && !isOffStage(face)),
    (one) => whole.has(one),
  ];
  const score = tests.map((test) => {
    const passing = best.filter(test);
    if (passing.length) best = passing;
    return Number(passing.length > 0);
  });
  return { best, score };
}

function anchorsOf(near) {
  const { found, whole } = matchChain(near, [0], "anchor");
  return found.length > 1 ? mostVisible(found, whole).best : found;
}

/** Searches outwards from a single anchor, so that a long list is not searched whole. Null if that cannot tell. */
function matchAround(anchors, { parts, want }) {
  const [part] = parts;
  if (anchors.length !== 1 || parts.length > 1 || !/^(words|role)$/.test(part.kind) || frameElements().length)
    return null;
  const whole = new Set();
  for (let scope = anchors[0], level = 0; scope && level < 5; scope = parentOf(scope), level++) {
    if (roleOf(scope) === part.value || isControl(scope) || scope.shadowRoot || scope.localName === "slot") return null;
    const found = part.kind === "words" ? byWords(scope, part, want) : byRole(scope, part, whole);
    // Plain text here could lose to a control elsewhere, and a label here can name a field elsewhere.
    const sure = (part.kind === "role" || look.rank > LIKELY) && found.every((element) => holds(scope, element));
    if (found.length)
      return sure && nearestTo(anchors, found).nearest.length ? { found, whole, onward: new Map() } : null;
  }
  return null;
}

function resolve(query) {
  const anchors = query.near ? anchorsOf(query.near) : [];
  look.rank = 0;
  const { found, whole, onward } =
    matchAround(anchors, query) ?? matchChain(query.parts, query.starts ?? [0], query.want);
  const resolved = { all: found, matched: found.length, whole, onward, rank: look.rank, distance: 0 };
  if (query.near) {
    const { nearest, distance } = nearestTo(anchors, found);
    Object.assign(resolved, { all: nearest, distance: nearest.length ? distance : 0, anchors: anchors.length });
  }
  const { all } = resolved;
  if (query.nth !== null && query.nth !== undefined) resolved.best = [all.at(query.nth)].filter(Boolean);
  else resolved.best = all.length > 1 ? mostVisible(all, whole).best : all;
  resolved.element = resolved.best.length === 1 ? resolved.best[0] : null;
  return resolved;
}

/** What the host needs to choose among frames, or to say why no element was picked. */
function summarize(query, resolved) {
  const { all, best, whole, onward } = resolved;
  const node = query.parts.find((part) => part.kind === "node");
  return {
    count: all.length,
    matched: resolved.matched,
    best: best.length,
    first: all.indexOf(best[0]),
    ready: isReady(),
    rank: resolved.rank,
    distance: resolved.distance,
    anchors: resolved.anchors ?? 0,
    score: best.length ? mostVisible(best.slice(0, 1), whole).score : [],
    knowsNode: node ? nodes.has(Number(node.value)) : false,
    frames: [...onward].map(([frame, starts]) => ({
      id: identityOf(frame),
      starts,
      shown: isVisible(frame),
      before: all.filter((element) => compareOrder(element, frame) <= 0).length,
      point: query.parts[0].kind === "point" ? intoFrame(frame, query.parts[0]) : null,
    })),
  };
}

/** The element that a verb works on, where the target names its label or its custom element. */
function retarget(element, want) {
  const suits = {
    field: isField,
    checkable: (one) => rankFor("checkable", one) > 0,
    file: (one) => one.type === "file",
    select: (one) => rankFor("select", one) > 1,
  }[want];
  if (!suits || suits(element)) return element;
  const control = closest(element, (node) => node.localName === "label")?.control;
  if (control && suits(control)) return control;
  const inside = selectAll(element, "input, select, textarea, [role], [contenteditable], [aria-haspopup]").filter(
    suits,
  );
  return inside.length === 1 ? inside[0] : element;
}
