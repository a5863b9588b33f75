// One part of a target, in one scope.

import { labelTexts } from "../aria/describe";
import { nameOf } from "../aria/names";
import { elementsWithRole, roleOf } from "../aria/roles";
import { hasState } from "../aria/states";
import { byCss, byXPath, InvalidTarget } from "../dom/css";
import { attr, dom } from "../dom/element";
import { remembered } from "../dom/identity";
import { loose, plain, plainPattern, roughPattern, tidy } from "../dom/spelling";
import { holdersOf, textOf, textsOf } from "../dom/text";
import {
  byAttribute,
  closest,
  elementAt,
  focusedElement,
  holds,
  inOrder,
  NOT_CONTENT,
  parentOf,
  type Scope,
  selectAll,
} from "../dom/tree";
import type { Filter, Part, Want } from "../protocol";
import { isCaught } from "../uploads/chooser";
import { optionOf } from "../widgets/options";
import { popupOf } from "../widgets/popup";
import { followNode } from "./nodes";
import { byWords, nameSources } from "./words";

/** Returns the matches in document order. Those that match the whole text, and so win among several, go in `whole`. */
type Matcher = (scope: Scope, part: Part, whole: Set<Element>) => Element[];

/** Gives 0 for no match, 1 for a part of the text and 2 for the whole. */
type Grader = (text: string) => number;

const LABELLED = "input, select, textarea, button, meter, output, progress, [aria-label], [aria-labelledby]";

const isPattern = (part: Part) => typeof part.patternFlags === "string";

function patternGrader(source: string, flags: string): Grader {
  const patterns: RegExp[] = [];
  try {
    for (const spelling of [source, plainPattern(source)]) patterns.push(new RegExp(spelling, flags));
  } catch (error) {
    if (!patterns.length) throw new InvalidTarget(`/${source}/ is not a valid pattern (${(error as Error).message})`);
  }
  return (text) => Number(patterns.some((pattern, index) => pattern.test(index ? plain(text) : tidy(text))));
}

function textGrader({ value, exact, patternFlags }: Part): Grader {
  if (typeof patternFlags === "string") return patternGrader(value, patternFlags);
  const [same, lower, bare] = [plain(value), plain(value).toLowerCase(), loose(value)];
  if (exact) return (text) => 2 * Number(plain(text) === same);
  return (text) => (loose(text) === bare ? 2 : Number(plain(text).toLowerCase().includes(lower)));
}

function nameGrader({ operator, value, flags }: Filter): Grader {
  if (operator === "~") return patternGrader(value, flags);
  const method = ({ "*=": "includes", "^=": "startsWith", "$=": "endsWith" } as const)[operator];
  const passes = (name: string, wanted: string) => (method ? name[method](wanted) : name === wanted);
  const [same, lower] = [plain(value), plain(value).toLowerCase()];
  return (text) => {
    const name = plain(text);
    return passes(name, same) ? 1 + Number(name === same) : Number(flags !== "s" && passes(name.toLowerCase(), lower));
  };
}

function withText(elements: Element[], read: (element: Element) => string[], grader: Grader, whole: Set<Element>) {
  return elements.filter((element) => {
    const grade = Math.max(0, ...read(element).map(grader));
    if (grade === 2) whole.add(element);
    return grade > 0;
  });
}

const byText: Matcher = (scope, part, whole) => {
  const grader = textGrader(part);
  if (!isPattern(part)) return inOrder(withText(holdersOf(scope, roughPattern(part.value)), textsOf, grader, whole));
  // An anchored pattern can pass in a child and fail in its parent, so no branch can be skipped.
  const content = selectAll(scope, "*").filter((one) => !closest(one, (node) => NOT_CONTENT.has(node.localName)));
  const found = withText(content, textsOf, grader, whole);
  const parents = new Set(found.map(parentOf));
  return found.filter((element) => !parents.has(element));
};

const byRole: Matcher = (scope, { value: role, filters = [] }, whole) => {
  const narrow = (elements: Element[], filter: Filter) =>
    filter.name === "name"
      ? withText(elements, (element) => [nameOf(element)], nameGrader(filter), whole)
      : elements.filter((element) => hasState(element, filter.name, filter.value));
  const name = filters.find((filter) => filter.name === "name" && filter.operator !== "~" && tidy(filter.value));
  if (name) {
    // Computing a name is costly, so first only for the elements that have its text in one piece.
    const likely = [...nameSources(scope, name.value)].filter((element) => roleOf(element) === role);
    const found = filters.reduce(narrow, inOrder(likely.filter((one) => one !== scope && holds(scope, one))));
    if (found.length) return found;
  }
  return filters.reduce(narrow, elementsWithRole(scope, role));
};

const byLink: Matcher = (scope, part, whole) => {
  const links = selectAll(scope, "a, [role=link]");
  const found = withText(links, (link) => [textOf(link) || nameOf(link)], textGrader(part), whole);
  return isPattern(part) ? found : found.filter((link) => whole.has(link));
};

const byAttributeText: Matcher = (scope, part, whole) =>
  withText(selectAll(scope, `[${part.kind}]`), (one) => [attr(one, part.kind) ?? ""], textGrader(part), whole);

// The input of a file chooser need not be in the document.
const connected = (element: Element | null | undefined) =>
  element && (dom(element).isConnected || isCaught(element)) ? [element] : [];

const MATCHERS: Record<string, Matcher> = {
  alt: byAttributeText,
  class: (scope, part) => selectAll(scope, `.${tidy(part.value).split(" ").map(CSS.escape).join(".")}`),
  css: (scope, part) => byCss(scope, part.value),
  id: (scope, part) => byAttribute(scope, "id", part.value),
  label: (scope, part, whole) => withText(selectAll(scope, LABELLED), labelTexts, textGrader(part), whole),
  link: byLink,
  name: (scope, part) => byAttribute(scope, "name", part.value),
  placeholder: byAttributeText,
  role: byRole,
  tag: (scope, part) => selectAll(scope, CSS.escape(part.value)),
  testid: (scope, part) => byAttribute(scope, part.attribute ?? "data-testid", part.value),
  text: byText,
  title: byAttributeText,
  xpath: (scope, part) => byXPath(scope, part.value),
  node: (scope, part) => followNode(Number(part.value)).filter((element) => holds(scope, element)),
  // The rest are not in the target language.
  element: (_, part) => connected(remembered(part.value)),
  focus: () => [focusedElement()],
  option: (_, part) =>
    connected(remembered(part.owner ?? ""))
      .flatMap((owner) => popupOf(owner).options)
      .filter((one) => optionOf(one).label === part.value),
  point: (_, { point }) => connected(point && elementAt(point.x, point.y)),
  root: () => [document.body ?? document.documentElement],
};

/** Only words have a rank. */
export function matchPart(scope: Scope, part: Part, want: Want, whole: Set<Element>) {
  if (part.kind === "words") return byWords(scope, part.value, want);
  const matcher = MATCHERS[part.kind];
  if (!matcher) throw new InvalidTarget(`a page has no targets of the kind '${part.kind}'`);
  return { found: matcher(scope, part, whole), rank: 0 };
}
