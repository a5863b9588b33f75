// What each step does with the element that its target picked. Each returns a named outcome.

/** Arms a guard of `kind`, unless the host only wants to know why the element cannot be used. */
function armed(kind, reached, { query, resolved, element, args }, options = args) {
  const { lifted = [], ...outcome } = reached;
  if (reached.outcome !== "ready" || args.explain || args.trial) {
    for (const animation of lifted) animation.cancel();
    return outcome;
  }
  const armedGuard = new kind(query, resolved, options).arm(args.guard, args.lifeMs, lifted);
  if (!args.keyword) return outcome;
  outcome.path = pathOf(element);
  outcome.moving = "central" in outcome && isMoving(element);
  armedGuard.holdTo(outcome.path);
  return outcome;
}

function withFocus(reached, element, explain) {
  if (reached.outcome !== "ready" || explain || (hasFocus(element) && (window === top || document.hasFocus())))
    return reached;
  const deferrals = new Deferrals(true);
  focus(element);
  return {
    ...reached,
    ...deferrals.check(),
    outcome: hasFocus(element) ? "ready" : "unfocused",
  };
}

function armValue(reached, step) {
  const { element, args } = step;
  const made = sanitized(element, args.text);
  const same =
    made === args.text.toLowerCase() || (element.type === "range" && args.text && Number(made) === Number(args.text));
  // A date or time is only respelled, but a range or a colour is replaced by the nearest that is allowed.
  if (!same && made !== args.text && (!made || /^(range|color)$/.test(element.type)))
    return { outcome: "rejected", made };
  return armed(ValueGuard, { ...reached, made }, { ...step, args: { ...args, keyword: false } }, { text: made });
}

const VERBS = {
  click(step) {
    const { element, args } = step;
    if (args.checked !== undefined) {
      if (!rankFor("checkable", element)) return { outcome: "unsuitable" };
      if (!isShown(element)) return { outcome: "hidden" };
      if (isChecked(element) === args.checked) return { outcome: "already" };
      if (!args.checked && /radio$/.test(roleOf(element))) return { outcome: "radio" };
    }
    const heading =
      roleOf(element) === "heading" && step.query.parts.at(-1).kind === "words" && !looksClickable(element);
    if (heading && args.hopeful && !closest(element, isControl)) return { outcome: "heading" };
    const stir = resting && window === top && !args.again && !reaches(elementAt(resting.x, resting.y), element);
    return armed(
      ClickGuard,
      { ...reach(element, args), resting: stir ? resting : null, mixed: isChecked(element) === null },
      step,
    );
  },

  hover: (step) => armed(HoverGuard, reach(step.element, { ...step.args, hovering: true }), step),
  grab: (step) => armed(GrabGuard, reach(step.element, step.args), step),

  drop(step) {
    const { element, args } = step;
    const landing = args.at ? element : landingOf(element);
    const reached = reach(landing, { ...args, hovering: true });
    const usable = reached.point || (reached.outcome === "covered" && !args.trial);
    const point = usable && (args.at ?? middleOf(landing) ?? reached.point ?? pointsOf(landing).next().value);
    if (!point) return reached;
    if (args.trial) destination = new WeakRef(element);
    const { width, height } = landing.getBoundingClientRect();
    return armed(DropGuard, { ...reached, outcome: "ready", point, size: { width, height } }, step);
  },

  press(step) {
    const { element, args, query } = step;
    if (query.parts[0].kind === "focus" || element === document.body)
      return armed(KeyGuard, { outcome: "ready" }, step);
    const arriving = !hasFocus(element);
    const focused = withFocus(reachOnly(element, args), element, args.explain);
    // focus() leaves the caret at the start, where Backspace would do nothing.
    if (arriving && hasFocus(element) && /^(text|password|editor)$/.test(controlKind(element)))
      placeCaret(element, false);
    return armed(KeyGuard, focused, step);
  },

  type(step) {
    const { element, args } = step;
    if (!isField(element)) return { outcome: "unsuitable" };
    const reached = reachOnly(element, args);
    if (reached.outcome !== "ready") return reached;
    if (args.explain) return reached;
    if (controlKind(element) === "value")
      return isReadOnly(element) ? { outcome: "readonly" } : armValue(reached, step);
    const focused = withFocus(reached, element);
    // After the focus, because a field may be read-only until then to keep autofill away.
    if (isReadOnly(element)) return { outcome: "readonly" };
    if (focused.outcome !== "ready") return focused;
    const before = fieldValue(element);
    // The guard does it for other fields, within the first event.
    if (element.isContentEditable) placeCaret(element, args.replace);
    // A last Enter may send the form before the field can be read.
    const expected = (args.replace ? "" : before) + args.text.replace(/\n$/, "");
    return armed(
      TypingGuard,
      { ...focused, before, empty: !before && !element.validity?.badInput, mac: navigator.platform.startsWith("Mac") },
      step,
      { ...args, expected },
    );
  },

  choices({ element, args }) {
    if (rankFor("select", element) < 2 && !isControl(element)) return { outcome: "unsuitable" };
    const listed = choicesOf(element);
    // An open popup may lie over its own combobox.
    const reached = listed.open ? { outcome: "ready" } : reachOnly(element, args);
    return { ...reached, ...listed };
  },

  select: (step) => armed(ValueGuard, reachOnly(step.element, step.args), step),

  upload(step) {
    const { element, args } = step;
    if (element.type !== "file") return { outcome: "unsuitable" };
    if (whyDisabled(element) !== null) return { outcome: "disabled", why: whyDisabled(element) };
    if (args.count > 1 && !element.multiple) return { outcome: "single" };
    return armed(ValueGuard, { outcome: "ready", filled: element.files.length > 0 }, step);
  },

  scroll(step) {
    const { element, args, query } = step;
    const named = query.parts.at(-1).kind !== "root";
    if (named && !isShown(element)) return { outcome: "hidden" };
    if (element.matches(FRAMES)) return { outcome: "ready", frame: identityOf(element) };
    const scroller = scrollerFor(element, /left|right/.test(args.direction) ? "x" : "y", named);
    const [left, top] = scrollDistance(scroller, args.direction, args.amount);
    scrolled = scroller && new WeakRef(scroller);
    if (args.explain) return { outcome: "ready" };
    if (scroller) {
      scroller.scrollBy({ left, top, behavior: "instant" });
      return { outcome: "ready" };
    }
    const centre = { outcome: "ready", point: { x: innerWidth >> 1, y: innerHeight >> 1 } };
    return armed(
      WheelGuard,
      { ...(named ? reach(element, { ...args, hovering: true }) : centre), wheel: [left, top] },
      step,
    );
  },

  read({ element, args }) {
    const readers = { text: shownText, value: fieldValue, attribute: (one) => one.getAttribute(args.attribute) };
    return { outcome: "ready", value: readers[args.mode](element) };
  },

  visible: ({ element }) => ({ outcome: isVisible(element) ? "ready" : "hidden" }),
  identify: () => ({ outcome: "ready" }),
  outline: ({ element, args }) => ({ outcome: "ready", ...outline(element, args) }),
};
