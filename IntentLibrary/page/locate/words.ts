// A target without a prefix: the whole name, label, placeholder or text, narrowed by what the verb can use.

import { labelText, labelTexts } from "../aria/describe";
import { NAMED_BY_CONTENT, nameOf } from "../aria/names";
import { isControl, looksClickable, roleOf } from "../aria/roles";
import { controlOf, isField } from "../dom/controls";
import { attr, dom, hasChildren, inputType, is, tagOf } from "../dom/element";
import { loose, roughPattern } from "../dom/spelling";
import { holdersOf, textOf, textsOf } from "../dom/text";
import { closest, holds, inOrder, parentOf, referencesOf, type Scope, selectAll } from "../dom/tree";
import type { Want } from "../protocol";
import { captionedBy } from "../widgets/captions";
import { drawnFaceOf, isCheckable, selectRank } from "../widgets/control";
import { fieldRank } from "../widgets/fields";
import { isListed, retarget, SUITS } from "../widgets/retarget";
import { isShown } from "../widgets/shown";

const NAMING_ATTRIBUTES = ["aria-label", "placeholder", "aria-placeholder", "title", "alt"];
const READS = /^(any|scope|anchor)$/;
/** The rank of what is no control, but looks as if it takes clicks. */
export const LIKELY = 2;

/** The elements with a naming attribute that holds `text` and passes `test`. */
function withNamingAttribute(scope: Scope, text: string, test: (value: string) => boolean): Element[] {
  // Selectors fold the case of ASCII only.
  const run = (text.match(/[a-z0-9]+/gi) ?? [""]).reduce((a, b) => (b.length > a.length ? b : a));
  const selector = NAMING_ATTRIBUTES.map((name) => (run ? `[${name}*="${run}" i]` : `[${name}]`)).join();
  const passes = (value: string | null) => value !== null && test(value);
  return selectAll(scope, selector).filter((element) => NAMING_ATTRIBUTES.some((name) => passes(attr(element, name))));
}

/** The elements whose name could hold `text` in one piece. */
export function nameSources(scope: Scope, text: string): Set<Element> {
  const pattern = roughPattern(text);
  const sources = new Set(selectAll(scope, "[aria-labelledby]"));
  const attributed = withNamingAttribute(scope, text, (value) => pattern.test(value));
  for (const holder of [...holdersOf(scope, pattern), ...attributed]) {
    for (let node: Element | null = holder; node && !sources.has(node); node = parentOf(node)) {
      sources.add(node).add(controlOf(node) ?? node);
    }
  }
  return sources;
}

/** The field of a label that is tied to none, where the two are alone in their parent and the field has no name. */
function fieldBeside(element: Element): Element | null {
  const around = dom(element).closest("label")?.parentElement;
  if (!around || dom(around).querySelectorAll("label").length !== 1) return null;
  const [field, other] = dom(around).querySelectorAll("input:not([type=hidden]), select, textarea");
  return field && !other && !labelTexts(field).length ? field : null;
}

/** What is meant by words that were found in `element`. `whole` tells that they are all that it says. */
function meantBy(element: Element, whole: boolean, says: (text: string) => boolean, want: Want): Element | null {
  const owner = closest(element, (node) => controlOf(node) || isControl(node));
  const control = controlOf(owner);
  if (owner && control) return whole || says(labelText(owner)) || says(nameOf(control)) ? control : null;
  if (owner && ((owner === element ? whole : !isField(owner) && says(textOf(owner))) || says(nameOf(owner))))
    return owner;
  if (!whole) return null;
  if (want === "scope" && /^(legend|caption)$/.test(tagOf(element))) return parentOf(element);
  return (!READS.test(want) && want !== "control" && fieldBeside(element)) || element;
}

function wordMatches(scope: Scope, text: string, want: Want): Element[] {
  const wanted = loose(text);
  const says = (candidate: string) => loose(candidate) === wanted;
  const found = new Set<Element>();
  const add = (element: Element, whole: boolean) => {
    const meant = meantBy(element, whole, says, want);
    if (meant) found.add(meant);
  };
  const holders = holdersOf(scope, roughPattern(wanted));
  for (const holder of holders) {
    const isNamed = () => NAMED_BY_CONTENT.has(roleOf(holder)) && hasChildren(holder) && says(nameOf(holder));
    add(holder, textsOf(holder).some(says) || isNamed());
  }
  const texts = new Set(found);
  for (const element of withNamingAttribute(scope, wanted, says)) add(element, true);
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
    const pieced = controls.filter((one) => !is(one, "a") || hasChildren(one));
    for (const control of pieced) if (isControl(control) && says(nameOf(control))) found.add(control);
  }
  const suits = SUITS[want];
  if (suits && ![...found].some((element) => suits(element) || rankFor(want, element) > LIKELY)) {
    const captioned = holders.flatMap((holder) => captionedBy(holder, says, want));
    if (captioned.length) return [...new Set(captioned)];
  }
  // An item of a tree and its box are one thing.
  for (const item of want === "checkable" ? [...found].filter(isListed) : []) {
    found.delete(item);
    found.add(retarget(item, want));
  }
  // A hidden control and the box that is drawn for it are one thing.
  for (const control of found.size > 1 ? [...found] : []) {
    const drawn = found.has(control) && is(control, "select") && drawnFaceOf(control);
    for (const other of drawn ? found : []) if (other !== control && holds(drawn || null, other)) found.delete(other);
  }
  // A dialog and its own heading are one thing: the dialog to search in, and the heading to read.
  for (const named of [...found].filter((element) => !texts.has(element) && !isControl(element))) {
    for (const inner of texts) if (holds(named, inner)) found.delete(want === "scope" ? inner : named);
  }
  return [...found];
}

/** How well an element suits a verb. Zero rules it out. */
export function rankFor(want: Want, element: Element): number {
  const role = roleOf(element);
  switch (want) {
    case "field":
      return fieldRank(element);
    case "checkable":
      return isCheckable(element) ? 4 : 0;
    case "file":
      return inputType(element) === "file" ? 4 : isControl(element) ? 1.5 : 1;
    case "select":
      return selectRank(element);
    case "scope":
      return isControl(element) || role === "heading" || !hasChildren(element) ? 1 : 2;
    case "anchor":
      return 1;
    case "any":
      return isControl(element) ? 2 : 1;
    default:
      if (isControl(element)) return isField(element) === (want === "keys") ? 4 : 3;
      return looksClickable(element) || closest(element, isControl) ? LIKELY : 1;
  }
}

/** The matches that suit the verb best, and how well that is. */
export function byWords(scope: Scope, text: string, want: Want): { found: Element[]; rank: number } {
  const matches = wordMatches(scope, text, want);
  const ranked = (element: Element) => {
    const rank = rankFor(want, element);
    // A placeholder or a title counts for less on an element that has another name.
    const hinted = matches.length > 1 && rank > LIKELY && dom(element).matches("[placeholder], [title]");
    const weak = hinted && ![nameOf(element), textOf(element)].some((name) => loose(name) === loose(text));
    return { element, rank: weak ? rank - 0.5 : rank };
  };
  const usable = matches.map(ranked).filter((one) => one.rank > 0);
  const best = (among: typeof usable) => among.reduce((rank, one) => Math.max(rank, one.rank), 0);
  let rank = best(usable);
  if (usable.some((one) => one.rank !== rank)) {
    // A hidden control is waited for. Acting on plain text with its name would pass and do nothing.
    const eligible = READS.test(want) || rank < LIKELY ? usable : usable.filter((one) => one.rank >= LIKELY);
    rank = best(eligible.filter((one) => isShown(one.element))) || rank;
  }
  return { found: inOrder(usable.filter((one) => one.rank === rank).map((one) => one.element)), rank };
}
