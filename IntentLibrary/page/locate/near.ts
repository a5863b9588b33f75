// near=: the matches in the anchor's own item. A match that has a title of its own, written like the anchor, is not.

import { roleOf } from "../aria/roles";
import { append, once } from "../dom/cache";
import { controlOf, isBox } from "../dom/controls";
import { attr, boxOf, is, tagOf } from "../dom/element";
import { ancestry, closest, elementsIn, holds, parentOf, type Test } from "../dom/tree";
import { isShown } from "../widgets/shown";
import { hasHeading, isHeading, isItem, isRow, isTableRow, lineAround, restOfRow, runAround } from "./items";
import {
  countAlike,
  hasWords,
  isFigure,
  isRepeated,
  lookAlike,
  neighboursOf,
  onOneLine,
  type Peer,
  peersOf,
  wordedIn,
  wordsOf,
} from "./likeness";

/** For each element, the matches that it holds. */
type Below = Map<Element | null, Element[]>;

const isButton = (element: Element) => roleOf(element) === "button";
const isListItem = (element: Element) => isRow(element) && roleOf(element) !== "article";
const isCaption = (element: Element) => isHeading(element) || /^(legend|caption|summary|dt)$/.test(tagOf(element));

/** One step outwards from the anchor: from `mine`, where the search found nothing, to its `parent`. */
class Level {
  /** The element with the words that name the anchor. */
  private readonly title: Element;
  /** Whether `mine` says nothing but the title, as a label or a cell does. */
  private readonly bare: boolean;
  private readonly inButton: boolean;
  private readonly figure: boolean;
  private readonly peers = once(() => peersOf(this.parent, this.title));

  constructor(
    private readonly anchor: Element,
    private readonly mine: Element,
    private readonly parent: Element,
    private readonly below: Below,
  ) {
    this.title = wordedIn(anchor).next().value ?? wordedIn(mine).next().value ?? anchor;
    this.bare = !hasWords(mine, (one) => one !== this.title);
    this.inButton = closest(this.title, isButton) !== null;
    this.figure = isFigure(wordsOf(this.title));
  }

  private matchesIn(box: Element | null): Element[] {
    return this.below.get(box) ?? [];
  }

  /** Whether the box has words that could be a title: not those of a match or a button, a price, or a stock phrase. */
  private hasTitle(box: Element, test: Test = () => true): boolean {
    const skip = (node: Element) =>
      [node, controlOf(node)].some((one) => one && this.matchesIn(one)[0] === one) ||
      (!this.inButton && isButton(node));
    const isTitle = (one: Element) =>
      test(one) && (this.figure || !isFigure(wordsOf(one))) && !isRepeated(one, this.title, this.peers());
    return hasWords(box, isTitle, skip);
  }

  /** Whether the box has a title that is written as the anchor's is. */
  private hasTwin(box: Element): boolean {
    const direct = this.title === this.mine && tagOf(box) === tagOf(this.mine);
    return this.hasTitle(box, (one) => lookAlike(one, this.title) || (direct && one === box));
  }

  /** Whether `parent` is itself one row or card: those like it have such a `box` too, and no match where `mine` is. */
  private isOneItem(match: Element, box = match): boolean {
    const peers = this.peers().filter((peer) => box === match || peer(box));
    const isApart = (peer: Peer) => countAlike(peer(this.mine), match) <= countAlike(this.mine, match);
    return isListItem(this.parent) || (peers.length > 0 && peers.every(isApart));
  }

  /** Whether `mine` is a row or card of a list, whatever the others hold. */
  isListed(): boolean {
    const isNext = (other: Element) => lookAlike(other, this.mine) && this.hasTwin(other);
    return !this.bare && !isTableRow(this.parent) && neighboursOf(this.mine).some(isNext);
  }

  /** Whether the match is in a row or card further in, which has a title of its own. */
  private isNested(match: Element): boolean {
    const [row, classes] = [closest(this.anchor, isRow), attr(this.parent, "class")];
    return ancestry(parentOf(match), this.parent).some((box) => {
      if (row && isRow(box)) return roleOf(row) === roleOf(box) && this.hasTitle(box);
      if (classes && attr(box, "class") === classes && this.hasTwin(box)) return true;
      if (row || holds(this.anchor, box) || closest(this.anchor, isCaption) || !this.hasTitle(box)) return false;
      const isNext = (other: Element) => lookAlike(other, box) && this.hasTitle(other);
      const listed = isRow(box) || (parentOf(box) !== this.parent && neighboursOf(box).some(isNext));
      return listed && !this.isOneItem(match);
    });
  }

  /** Whether the sibling, which holds a match, is the next card and not a further part of the anchor's. */
  private isOtherCard(box: Element, match: Element, inGrid: boolean): boolean {
    const [twin, alike] = [this.hasTwin(box), lookAlike(box, this.mine)];
    if (!twin && !(alike && this.hasTitle(box))) return false;
    // Boxes of one class are columns only if they line up with those of the next row.
    const linesUp = (peer: Peer) => [box, this.mine].every((one) => boxOf(peer(one) ?? one).left === boxOf(one).left);
    const ragged = twin && alike && attr(box, "class") && !this.peers().some(linesUp);
    const inRow = inGrid ? this.bare : (!ragged || isListItem(this.parent)) && this.isOneItem(match, box);
    // Side by side, they are cells, unless they are the same kind of thing and nothing says that they form a row.
    if (onOneLine(match, this.title)) return !inRow && (!this.bare || (twin && alike));
    if (isListItem(this.parent)) return twin && !this.bare;
    if (twin) return true;
    const isCaptioned = this.bare && (hasHeading(this.mine) || is(this.title, "label"));
    return !isCaptioned && (!inRow || !!attr(box, "class"));
  }

  /** Where titles and matches are siblings, a match belongs to the title on its line, or else to the one before it. */
  private followers(boxes: Element[]): Element[] {
    const isTitle = (one: Element) =>
      one === this.mine || (!this.below.has(one) && lookAlike(one, this.mine) && this.hasTwin(one));
    const siblings = elementsIn(this.parent);
    const placeOfTitle = (from: number, step: number) => {
      let at = from + step;
      while (siblings[at] && !isTitle(siblings[at] as Element)) at += step;
      return at;
    };
    const here = siblings.indexOf(this.mine);
    const adjacent = new Set(siblings.slice(placeOfTitle(here, -1) + 1, placeOfTitle(here, 1)));
    const labels = /^(label|b|strong)$/.test(tagOf(this.mine));
    const plain = !labels && !attr(this.mine, "class");
    return boxes.filter((box) => {
      const [match = box] = this.matchesIn(box);
      if (!labels && onOneLine(match, this.mine)) return true;
      if (boxes.length > 1 && !adjacent.has(box)) return false;
      const [before, after] = [-1, 1].map((step) => siblings[placeOfTitle(siblings.indexOf(box), step)]);
      const leads = !before || (onOneLine(match, after) && (isBox(match) || !onOneLine(match, before)));
      const owner = leads ? after : before;
      if (owner === this.mine) return true;
      // The only match of a card comes after all its lines.
      const isLast = () => !after && !adjacent.has(siblings[here + 1] as Element) && this.isOneItem(match);
      const isFree = () => isListItem(this.parent) || (!onOneLine(match, owner) && (plain || isLast()));
      return boxes.length === 1 && !is(this.mine, "label") && isFree();
    });
  }

  /** The matches in `parent` that are the anchor's, and whether its item ends here. */
  search(listed: boolean): { found: Element[]; last: boolean } {
    const { mine, parent } = this;
    const run = runAround(mine, parent);
    const ownIn = (box: Element) => this.matchesIn(box).filter((match) => !this.isNested(match));
    const [sample] = this.matchesIn(parent);
    // A grid that lays out one card has no second title.
    const isLayout = () =>
      !neighboursOf(mine).some((one) => lookAlike(one, mine) && this.hasTwin(one)) &&
      (!sample || hasHeading(mine) || this.isOneItem(sample));
    const cells = lineAround(mine, parent);
    const line = cells && !isLayout() ? cells : null;
    const inColumn = (box: Element) => this.below.has(box) && boxOf(box).left === boxOf(mine).left;
    const inGrid = !!line && !neighboursOf(mine).some(inColumn);
    const members = run?.members ?? elementsIn(parent);
    let boxes = members.filter((box) => box !== mine && (!line || line.includes(box)) && ownIn(box).length);
    if (!isTableRow(parent) && !is(parent, "dl")) {
      const isOther = (box: Element) => this.isOtherCard(box, ownIn(box)[0] ?? box, inGrid);
      if (boxes.some(isOther) || boxes.filter((box) => lookAlike(box, mine) && this.hasTwin(box)).length > 1)
        return { found: [], last: true };
      if (this.bare && !line && !hasHeading(mine) && boxes.length) boxes = this.followers(boxes);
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
    const own = shown.length ? shown : found;
    const stepsTo = (match: Element) => ancestry(anchor, around).length * 1000 + ancestry(match, around).length + 1;
    // Two anchors that each have a row or a match to themselves are a tie, however deep each lies.
    const isApart = found.length === 1 || closest(around, isRow) !== null;
    const fewest = isApart ? own.map(stepsTo).reduce((a, b) => Math.min(a, b), Infinity) : 0;
    for (const match of own) {
      const steps = stepsTo(match);
      distances.set(match, Math.min(steps === fewest ? 0 : steps, distances.get(match) ?? Infinity));
    }
  }
  const distance = [...distances.values()].reduce((a, b) => Math.min(a, b), Infinity);
  return { nearest: matches.filter((match) => distances.get(match) === distance), distance };
}
