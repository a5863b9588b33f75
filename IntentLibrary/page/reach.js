// Whether an element can be used, where, and if not, the named outcome that says why.

/** The element that a person would call the cover: a dialog, a named region, or the fixed layer that was hit. */
function coverOutcome(hit, element, testIdAttribute) {
  if (!hit) return { outcome: "unreachable" };
  if (holds(hit, element))
    return { outcome: getComputedStyle(element).pointerEvents === "none" ? "pointerless" : "unreachable" };
  if (!testIdAttribute) return { outcome: "covered", aside: { x: innerWidth - 30, y: 2 } };
  const layers = [];
  for (let node = hit; node && !holds(node, element); node = parentOf(node)) layers.push(node);
  const isDialog = (node) => /dialog$/.test(roleOf(node));
  const dialogs = () =>
    selectAll(document, "dialog, [role$=dialog]").filter((one) => isVisible(one) && !holds(one, element));
  const placed = layers.findLast((node) => /^(fixed|absolute|sticky)$/.test(getComputedStyle(node).position)) ?? hit;
  // A backdrop is often an empty sibling of its dialog.
  const behind = dialogs().findLast((dialog) => holds(placed, dialog) || !textOf(placed));
  const cover =
    layers.find(isDialog) ??
    behind ??
    layers.find(isControl) ??
    layers.findLast((node) => isNamedByAuthor(node) && holds(node, placed)) ??
    placed;
  const controls = selectAll(cover, "*").filter((one) => /^(button|link)$/.test(roleOf(one)) && isVisible(one));
  const ways = controls.sort((a, b) => roleOf(a).localeCompare(roleOf(b))).slice(0, 3);
  const durable = (one) => durableFor(one, testIdAttribute);
  return { outcome: "covered", cover: describe(cover), coverTarget: durable(cover), ways: ways.map(durable) };
}

/** Null if the element can be used at all, and otherwise the outcome that says why not. */
function refusalFor(element, { hovering }) {
  if (!isShown(element) || facesOf(element).every(isFolded)) return { outcome: "hidden" };
  const why = hovering ? null : whyDisabled(element);
  return why === null ? null : { outcome: "disabled", why };
}

function reach(element, args) {
  const refusal = refusalFor(element, args);
  if (refusal) return refusal;
  const { point, central, cover, lifted, scrolled } = args.at ? { point: args.at, lifted: [] } : aim(element, args);
  if (!point) return coverOutcome(cover, element, args.explain);
  // A custom element may be disabled only on the inside.
  const why = args.hovering ? null : whyDisabled(elementAt(point.x, point.y));
  if (why !== null) {
    for (const animation of lifted) animation.cancel();
    return { outcome: "disabled", why };
  }
  if (!isVisible(element) && !args.hovering && !args.at) {
    for (const animation of lifted) animation.cancel();
    return { outcome: "transparent", point };
  }
  return { outcome: "ready", point, central: Boolean(central) && !lifted.length, lifted, scrolled };
}

/** For steps that send no pointer input, whose covers need not stay lifted. */
function reachOnly(element, args) {
  const { lifted = [], central, ...reached } = reach(element, { ...args, labelled: true });
  for (const animation of lifted) animation.cancel();
  return reached;
}
