// near=: the matches in the anchor's own item. A match that has a title of its own, written like the anchor, is not.

import { roleOf } from "../aria/roles";
import { append } from "../dom/cache";
import { controlOf, isBox } from "../dom/controls";
import { attr, boxOf, is, tagOf } from "../dom/element";
import { ancestry, closest, elementsIn, holds, type Test } from "../dom/tree";
import { isShown } from "../dom/visibility";
import { hasHeading, isHeading, isItem, isRow, isTableRow, lineAround, restOfRow, runAround } from "./items";
import { hasWords, isFigure, isOneOfSeries, lookAlike, neighboursOf, onOneLine, wordedIn, wordsOf } from "./likeness";

/** For each element, the matches that it holds. */
type Below = Map<Element | null, Element[]>;

const isButton = (element: Element) => roleOf(element) === "button";
const isCaption = (element: Element) => isHeading(element) || /^(legend|caption|summary|dt)$/.test(tagOf(element));

/** One step outwards from the anchor: from `mine`, where the search found nothing, to its `parent`. */
class Level {
  /** The element with the words that name the anchor. */
  private readonly title: Element;
  /** Whether `mine` says nothing but the title, as a label or a cell does. */
  private readonly bare: boolean;

  constructor(
    private readonly anchor: Element,
    private readonly mine: Element,
    private readonly parent: Element,
    private readonly below: Below,
  ) {
    this.title = wordedIn(anchor).next().value ?? wordedIn(mine).next().value ?? anchor;
    this.bare = !hasWords(mine, (one) => one !== this.title);
  }

  private matchesIn(box: Element | null): Element[] {
    return this.below.get(box) ?? [];
  }

  /** Whether the box has words that could be a title: not those of a match, a button or a price. */
  private hasTitle(box: Element, test: Test = () => true): boolean {
    const [inButton, figure] = [closest(this.title, isButton), isFigure(wordsOf(this.title))];
    const skip = (node: Element) =>
      [node, controlOf(node)].some((one) => one && this.matchesIn(one)[0] === one) || (!inButton && isButton(node));
    return hasWords(box, (one) => test(one) && (figure || !isFigure(wordsOf(one))), skip);
  }

  /** Whether the box has a title that is written as the anchor's is. */
  private hasTwin(box: Element): boolean {
    const direct = this.title === this.mine && tagOf(box) === tagOf(this.mine);
    return this.hasTitle(box, (one) => lookAlike(one, this.title) || (direct && one === box));
  }

  /** Whether `parent` is itself one row or card among others. */
  private isOneItem(match: Element, box?: Element): boolean {
    const landmarks = box && box !== match ? [this.title, box] : [this.title];
    return isRow(this.parent) || isOneOfSeries(this.parent, this.mine, landmarks, match);
  }

  /** Whether `mine` is a row or card of a list, whatever the others hold. */
  isListed(): boolean {
    const isNext = (other: Element) => lookAlike(other, this.mine) && this.hasTwin(other);
    return !this.bare && !isTableRow(this.parent) && neighboursOf(this.mine).some(isNext);
  }

  /** Whether the match is in a row, or in a copy of the anchor's card, that has its own title. */
  private isNested(match: Element): boolean {
    const [item, classes] = [closest(this.anchor, isItem), attr(this.parent, "class")];
    return ancestry(match, this.parent).some((box) => {
      if (!isRow(box)) return classes && attr(box, "class") === classes && this.hasTwin(box);
      if (!this.hasTitle(box)) return false;
      if (item) return roleOf(item) === roleOf(box);
      return !holds(this.anchor, box) && !closest(this.anchor, isCaption) && !this.isOneItem(match);
    });
  }

  /** Whether the sibling, which holds a match, is the next card and not a further part of the anchor's. */
  private isOtherCard(box: Element, match: Element, inGrid: boolean): boolean {
    const [twin, alike] = [this.hasTwin(box), lookAlike(box, this.mine)];
    if (!twin && !(alike && this.hasTitle(box))) return false;
    const level = onOneLine(match, this.title);
    if (inGrid ? level && this.bare : this.isOneItem(match, box)) return twin && !this.bare && !level;
    if (!this.bare) return true;
    return twin ? alike || !level : !level && !hasHeading(this.mine) && !is(this.title, "label");
  }

  /** Where titles and matches are siblings, a match belongs to the title on its line, or else to the one before it. */
  private followers(boxes: Element[]): Element[] {
    const siblings = elementsIn(this.parent);
    const isTitle = (one: Element) =>
      one === this.mine || (!this.below.has(one) && lookAlike(one, this.mine) && this.hasTwin(one));
    const labels = /^(label|b|strong)$/.test(tagOf(this.mine));
    const plain = !labels && !attr(this.mine, "class");
    return boxes.filter((box) => {
      const [match = box] = this.matchesIn(box);
      if (!labels && onOneLine(match, this.mine)) return true;
      const at = siblings.indexOf(box);
      const before = siblings.findLast((one, index) => index < at && isTitle(one));
      const after = siblings.find((one, index) => index > at && isTitle(one));
      const leads = !before || (onOneLine(match, after) && (isBox(match) || !onOneLine(match, before)));
      const owner = leads ? after : before;
      if (owner === this.mine) return true;
      // The only match of a card comes after all its lines.
      const unclaimed = () => (plain && !onOneLine(match, owner)) || this.isOneItem(match);
      return boxes.length === 1 && !is(this.mine, "label") && unclaimed();
    });
  }

  /** The matches in `parent` that are the anchor's, and whether its item ends here. */
  search(listed: boolean): { found: Element[]; last: boolean } {
    const { mine, parent } = this;
    const run = runAround(mine, parent);
    const own = new Set(this.matchesIn(parent).filter((match) => !this.isNested(match)));
    const ownIn = (box: Element) => this.matchesIn(box).filter((match) => own.has(match));
    let boxes = (run?.members ?? elementsIn(parent)).filter((box) => box !== mine && ownIn(box).length);
    const [sample] = own;
    // A grid that lays out one card has no second title.
    const isLayout = () =>
      !neighboursOf(mine).some((one) => lookAlike(one, mine) && this.hasTwin(one)) &&
      (!sample || hasHeading(mine) || this.isOneItem(sample));
    const cells = lineAround(mine, parent);
    const line = cells && !isLayout() ? cells : null;
    const columns = boxes.map((box) => boxOf(box).left);
    const inGrid = !!line && !columns.includes(boxOf(mine).left);
    if (line) boxes = boxes.filter((box) => line.includes(box));
    if (!isTableRow(parent) && !is(parent, "dl")) {
      const isOther = (box: Element) => this.isOtherCard(box, ownIn(box)[0] ?? box, inGrid);
      const cards = boxes.filter((box) => lookAlike(box, mine)).slice(0, 2);
      if (boxes.some(isOther) || (cards.length > 1 && cards.every((box) => this.hasTwin(box))))
        return { found: [], last: true };
      if (this.bare && !line && !run && boxes.length) boxes = this.followers(boxes);
    }
    const isInReach = (match: Element) => !listed || onOneLine(match, this.title) || this.isOneItem(match);
    return { found: boxes.flatMap(ownIn).filter(isInReach), last: !!line || (!!run && !run.open) };
  }

  /** The matches in the anchor itself. */
  inside(): Element[] {
    return this.matchesIn(this.anchor).filter((match) => !this.isNested(match));
  }
}

/** The matches in the smallest part of the anchor's item that has any, and that part. */
function matchesAround(anchor: Element, below: Below): { found: Element[]; around: Element } {
  const chain = ancestry(anchor);
  const isMatch = (node: Element) => below.get(node)?.[0] === node;
  let listed = false;
  for (const [index, around] of chain.entries()) {
    if (isMatch(around)) break;
    const level = new Level(anchor, chain[index - 1] ?? anchor, around, below);
    listed ||= index > 0 && level.isListed();
    const { found, last } = index ? level.search(listed) : { found: level.inside(), last: false };
    if (found.length) return { found, around };
    if (isItem(around)) {
      const rest = restOfRow(around, anchor).flatMap((part) => below.get(part) ?? []);
      if (rest.length) return { found: rest, around };
    }
    if (last || isItem(around)) break;
  }
  // A match may also be the item itself, or hold it.
  const holder = chain.find(isMatch);
  return { found: holder ? [holder] : [], around: holder ?? anchor };
}

/** `matches` are in document order. */
export function nearestTo(anchors: Element[], matches: Element[]): { nearest: Element[]; distance: number } {
  const below: Below = new Map();
  for (const match of matches) for (const node of ancestry(match)) append(below, node, match);
  const distances = new Map<Element, number>();
  for (const anchor of matches.length ? anchors : []) {
    const { found, around } = matchesAround(anchor, below);
    const shown = found.length > 1 ? found.filter(isShown) : found;
    for (const match of shown.length ? shown : found) {
      // Two anchors that each have a match to themselves are a tie, however deep each lies in its row.
      const steps = ancestry(anchor, around).length * 1000 + ancestry(match, around).length + 1;
      distances.set(match, Math.min(found.length === 1 ? 0 : steps, distances.get(match) ?? Infinity));
    }
  }
  const distance = [...distances.values()].reduce((a, b) => Math.min(a, b), Infinity);
  return { nearest: matches.filter((match) => distances.get(match) === distance), distance };
}
