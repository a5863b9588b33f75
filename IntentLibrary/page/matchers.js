// One part of a target, in one scope. A matcher returns its matches in document order, and may add to `whole`
// those that match the whole text, which win among several.

const byAttribute = (scope, name, value) => selectAll(scope, `[${CSS.escape(name)}="${CSS.escape(value)}"]`);

function patternOf(source, flags) {
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw new InvalidTarget(`/${source}/ is not a valid pattern (${error.message})`);
  }
}

/** A test that gives 0 for no match, 1 for a part of the text and 2 for the whole. */
function textTest({ value, exact, pattern_flags: flags }) {
  if (flags !== null && flags !== undefined) {
    const pattern = patternOf(value, flags);
    return (text) => Number(pattern.test(tidy(text)));
  }
  const [same, lower, bare] = [tidy(value), tidy(value).toLowerCase(), loose(value)];
  if (exact) return (text) => 2 * Number(tidy(text) === same);
  return (text) => (loose(text) === bare ? 2 : Number(tidy(text).toLowerCase().includes(lower)));
}

function withText(elements, read, part, whole) {
  const test = textTest(part);
  return elements.filter((element) => {
    const grade = Math.max(0, ...read(element).map(test));
    if (grade === 2) whole.add(element);
    return grade > 0;
  });
}

function byText(scope, part, whole) {
  const isPattern = part.pattern_flags !== null && part.pattern_flags !== undefined;
  if (!isPattern) return inOrder(withText(holdersOf(scope, roughPattern(part.value)), textsOf, part, whole));
  // An anchored pattern can pass in a child and fail in its parent, so no branch can be skipped.
  const content = selectAll(scope, "*").filter((one) => !closest(one, (node) => NOT_CONTENT.has(node.localName)));
  const found = withText(content, textsOf, part, whole);
  const parents = new Set(found.map(parentOf));
  return found.filter((element) => !parents.has(element));
}

function labelTexts(element) {
  const sources = referencesOf(element, "aria-labelledby").map((source) => textOf(source));
  const texts = [...labelsOf(element).map(labelText), sources.join(" "), element.getAttribute("aria-label")];
  return texts.filter(Boolean);
}

function nameTest({ operator, value, flags }) {
  if (operator === "~") return textTest({ value, pattern_flags: flags });
  const method = { "*=": "includes", "^=": "startsWith", "$=": "endsWith" }[operator];
  const passes = (name, wanted) => (method ? name[method](wanted) : name === wanted);
  const [same, lower] = [tidy(value), tidy(value).toLowerCase()];
  return (name) =>
    passes(name, same) ? 1 + Number(name === same) : Number(flags !== "s" && passes(name.toLowerCase(), lower));
}

function byRole(scope, { value: role, filters }, whole) {
  const passing = (elements) =>
    elements.filter((element) =>
      filters.every((filter) => {
        if (filter.name !== "name") return (stateOf(element, filter.name) ?? "false") === filter.value;
        const grade = nameTest(filter)(nameOf(element));
        if (grade === 2) whole.add(element);
        return grade > 0;
      }),
    );
  const name = filters.find((filter) => filter.name === "name" && filter.operator !== "~" && tidy(filter.value));
  if (name) {
    // Computing a name is costly, so first only for the elements that have its text in one piece.
    const likely = [...nameSources(scope, name.value)].filter((element) => roleOf(element) === role);
    const found = passing(inOrder(likely.filter((element) => element !== scope && holds(scope, element))));
    if (found.length) return found;
  }
  return passing(elementsWithRole(scope, role));
}

const byAttributeText = (scope, part, whole) =>
  withText(selectAll(scope, `[${part.kind}]`), (element) => [element.getAttribute(part.kind)], part, whole);

const MATCHERS = {
  alt: byAttributeText,
  class: (scope, part) =>
    selectAll(
      scope,
      tidy(part.value)
        .split(" ")
        .map((name) => `.${CSS.escape(name)}`)
        .join(""),
    ),
  css: (scope, part) => byCss(scope, part.value),
  id: (scope, part) => byAttribute(scope, "id", part.value),
  label: (scope, part, whole) => {
    const labelled = selectAll(
      scope,
      "input, select, textarea, button, meter, output, progress, [aria-label], [aria-labelledby]",
    );
    return withText(labelled, labelTexts, part, whole);
  },
  link: (scope, part, whole) => {
    const found = withText(selectAll(scope, "a, [role=link]"), (link) => [textOf(link) || nameOf(link)], part, whole);
    return part.pattern_flags === null ? found.filter((link) => whole.has(link)) : found;
  },
  name: (scope, part) => byAttribute(scope, "name", part.value),
  placeholder: byAttributeText,
  role: byRole,
  tag: (scope, part) => selectAll(scope, CSS.escape(part.value)),
  testid: (scope, part) => byAttribute(scope, part.attribute, part.value),
  text: byText,
  title: byAttributeText,
  xpath: (scope, part) => byXPath(scope, part.value),
  // The rest are not in the target language.
  destination: (_, { query }) => (destination?.deref()?.isConnected ? [destination.deref()] : resolve(query).best),
  focus: () => [focusedElement()],
  node: (scope, part) => followNode(Number(part.value)).filter((element) => holds(scope, element)),
  option: (_, part) => optionsOf(part.owner).filter((option) => optionOf(option).label === part.value),
  point: (_, part) => [elementAt(part.x, part.y)].filter(Boolean),
  root: () => [document.body ?? document.documentElement],
};
