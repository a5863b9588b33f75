// A target without a prefix: the whole name, label, placeholder or text, narrowed by what the verb can use.

const NAMING_ATTRIBUTES = ["aria-label", "placeholder", "aria-placeholder", "title", "alt"];
const CHECKABLE = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;

function withNamingAttribute(scope, text) {
  // Selectors fold the case of ASCII only.
  const run = (text.match(/[a-z0-9]+/gi) ?? []).reduce((a, b) => (b.length > a.length ? b : a), "");
  return selectAll(scope, NAMING_ATTRIBUTES.map((name) => (run ? `[${name}*="${run}" i]` : `[${name}]`)).join());
}

/** The elements whose name could hold `text` in one piece. */
function nameSources(scope, text) {
  const pattern = roughPattern(text);
  const sources = new Set(selectAll(scope, "[aria-labelledby]"));
  const attributed = withNamingAttribute(scope, text).filter((element) =>
    NAMING_ATTRIBUTES.some((name) => pattern.test(element.getAttribute(name) ?? "")),
  );
  for (const holder of [...holdersOf(scope, pattern), ...attributed]) {
    for (let node = holder; node && !sources.has(node); node = parentOf(node)) {
      sources.add(node);
      if (node.localName === "label" && node.control) sources.add(node.control);
    }
  }
  return sources;
}

/** The field of a label that is tied to none, where the two are alone in their parent and the field has no name. */
function fieldBeside(element) {
  const around = element.closest("label")?.parentElement;
  const fields = around?.querySelectorAll("input:not([type=hidden]), select, textarea") ?? [];
  const alone = fields.length === 1 && around.querySelectorAll("label").length === 1;
  return alone && !labelTexts(fields[0]).length ? fields[0] : null;
}

function wordMatches(scope, text, want) {
  const wanted = loose(text);
  const says = (candidate) => typeof candidate === "string" && loose(candidate) === wanted;
  const found = new Set();
  const add = (element, whole) => {
    const owner = closest(element, (node) => (node.localName === "label" && node.control) || isControl(node));
    if (owner?.localName === "label" && owner.control) {
      if (whole || says(labelText(owner)) || says(nameOf(owner.control))) found.add(owner.control);
    } else if (owner && (owner === element ? whole : !isField(owner) && says(textOf(owner)))) found.add(owner);
    else if (owner && says(nameOf(owner))) found.add(owner);
    else if (whole && !READS.test(want) && want !== "control" && fieldBeside(element)) found.add(fieldBeside(element));
    else if (whole)
      found.add(want === "scope" && /^(legend|caption)$/.test(element.localName) ? parentOf(element) : element);
  };
  for (const holder of holdersOf(scope, roughPattern(wanted))) {
    add(
      holder,
      textsOf(holder).some(says) ||
        (NAMED_BY_CONTENT.has(roleOf(holder)) && holder.firstElementChild && says(nameOf(holder))),
    );
  }
  const texts = [...found];
  for (const element of withNamingAttribute(scope, wanted)) {
    if (NAMING_ATTRIBUTES.some((name) => says(element.getAttribute(name)))) add(element, true);
  }
  for (const element of selectAll(scope, "[aria-labelledby]")) {
    const sources = referencesOf(element, "aria-labelledby");
    // A custom select is often labelled by its label and its value.
    if (!says(nameOf(element)) && !(isControl(element) && sources[0] && says(textOf(sources[0])))) continue;
    found.add(element);
    if (isControl(element)) for (const source of sources) if (!isControl(source)) found.delete(source);
  }
  if (!found.size || (!READS.test(want) && ![...found].some((element) => rankFor(want, element) >= LIKELY))) {
    // A name can be pieced together from images, hidden text and styles.
    const controls = selectAll(scope, "a, button, input, select, textarea, summary, [role]");
    const pieced = controls.filter((one) => one.localName !== "a" || one.firstElementChild);
    for (const control of pieced) if (isControl(control) && says(nameOf(control))) found.add(control);
  }
  // A dialog and its own heading are one thing: the dialog to search in, and the heading to read.
  for (const named of [...found].filter((element) => !texts.includes(element) && !isControl(element))) {
    for (const inner of texts.filter((element) => holds(named, element)))
      found.delete(want === "scope" ? inner : named);
  }
  return [...found];
}

const READS = /^(any|scope|anchor)$/;
const LIKELY = 2;

/** How well an element suits a verb. Zero rules it out. */
function rankFor(want, element) {
  const role = roleOf(element);
  switch (want) {
    case "field":
      return isField(element) ? 4 : /^(textbox|searchbox|combobox|spinbutton)$/.test(role) ? 3 : 0;
    case "checkable":
      return CHECKABLE.test(role) || element.hasAttribute("aria-pressed") ? 4 : 0;
    case "file":
      return element.type === "file" ? 4 : Number(isControl(element));
    case "select":
      return role === "combobox" ? 5 : element.hasAttribute("aria-haspopup") ? 4 : role === "listbox" ? 3 : 1;
    case "scope":
      return isControl(element) || role === "heading" || !element.firstElementChild ? 1 : 2;
    case "anchor":
      return 1;
    case "any":
      return isControl(element) ? 2 : 1;
    default:
      if (isControl(element)) return isField(element) === (want === "keys") ? 4 : 3;
      return looksClickable(element) || closest(element, isControl) ? LIKELY : 1;
  }
}

function byWords(scope, part, want) {
  const ranks = new Map(wordMatches(scope, part.value, want).map((element) => [element, rankFor(want, element)]));
  // A placeholder or a title counts for less on an element that has another name.
  for (const [element, rank] of ranks.size > 1 ? ranks : []) {
    const hinted = element.hasAttribute("placeholder") || element.hasAttribute("title");
    const answers = () => [nameOf(element), textOf(element)].some((text) => loose(text) === loose(part.value));
    if (rank > LIKELY && hinted && !answers()) ranks.set(element, rank - 0.5);
  }
  const best = (elements) => elements.reduce((rank, element) => Math.max(rank, ranks.get(element)), 0);
  const usable = [...ranks.keys()].filter((element) => ranks.get(element) > 0);
  let rank = best(usable);
  if (usable.some((element) => ranks.get(element) !== rank)) {
    // A hidden control is waited for. Acting on plain text with its name would pass and do nothing.
    const eligible = READS.test(want) || rank < LIKELY ? usable : usable.filter((one) => ranks.get(one) >= LIKELY);
    rank = best(eligible.filter(isShown)) || rank;
  }
  look.rank = rank;
  return inOrder(usable.filter((element) => ranks.get(element) === rank));
}
