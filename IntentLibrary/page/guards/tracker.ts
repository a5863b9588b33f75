// Which element the target is, at the moment of each event, while the page re-renders.

import { clearCaches } from "../dom/cache";
import { dom } from "../dom/element";
import { remembered } from "../dom/identity";
import { shadowRoots } from "../dom/shadow_roots";
import { nearestTo } from "../locate/near";
import { anchorsOf, type Resolved, resolve } from "../locate/resolve";
import type { Query } from "../protocol";
import { withBuiltIns } from "../shared_world";
import { retarget } from "../widgets/retarget";
import { type Item, isAlike, isAnother, isSame, itemOf } from "./item";

export function locate(query: Query): Resolved {
  const { prefer, want } = query;
  const preferred = prefer ? remembered(prefer) : null;
  return resolve(
    prefer && preferred && dom(preferred).isConnected ? { parts: [{ kind: "element", value: prefer }], want } : query,
  );
}

/** Calls `changed` after each change to the document. Null on a page that has taken MutationObserver away. */
export function observe(changed: (records: MutationRecord[]) => void): MutationObserver | null {
  if (!window.MutationObserver) return null;
  const observer = new MutationObserver((records) => {
    clearCaches();
    withBuiltIns(() => changed(records));
  });
  for (const root of [document, ...shadowRoots()])
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  return observer;
}

export class Tracker {
  changes = 0;
  /** The element that the first event reached. */
  pinned: Element | null = null;
  /** The input itself has changed the page, so what looks alike now may be the next item. */
  strict = false;
  onChange = () => {};
  private expected?: Element;
  private pin?: { item: Item; count: number; changes: number };
  private observer: MutationObserver | null;

  constructor(
    readonly query: Query,
    private resolved: Resolved | null,
    watches = true,
  ) {
    this.observer = watches ? observe(() => this.changed()) : null;
  }

  private changed() {
    this.resolved = null;
    this.changes++;
    this.onChange();
  }

  /** From now on the page is looked at anew each time. */
  stop(): void {
    this.observer?.disconnect();
    this.observer = null;
    this.onChange = () => {};
  }

  /** Takes in the changes that the observer has yet to report. */
  flush(): void {
    if (!this.observer) {
      this.resolved = null;
      this.changes++;
    } else if (this.observer.takeRecords().length) this.changed();
  }

  /** The query is run again only if the page has changed. */
  now(): Resolved {
    this.flush();
    this.resolved ??= locate(this.query);
    return this.resolved;
  }

  current(): Element | null {
    const { element } = this.now();
    return element && retarget(element, this.query.want);
  }

  /** Reads the item ahead of the input, while what finding it has computed is still at hand. */
  expect(element: Element): void {
    this.expected = element;
    this.pin = { count: this.now().all.length, item: itemOf(element), changes: this.changes };
  }

  /** The element that was found, if it is still that item though the target no longer names it. */
  renamed(): Element | null {
    const { expected, pin } = this;
    return expected && pin && dom(expected).isConnected && !this.now().all.length && !this.isReused(expected, pin.item)
      ? expected
      : null;
  }

  hold(element: Element): void {
    if (element !== this.expected || this.pin?.changes !== this.changes) this.expect(element);
    this.pinned = element;
  }

  /** The element that is the pinned item now, or null if the page has taken that away. */
  replacement(): Element | null {
    const { pinned, pin } = this;
    const { all, element } = this.now();
    if (!pinned || !pin || pin.changes === this.changes) return pinned;
    const current = element && retarget(element, this.query.want);
    const isItem = (other: Element) => isSame(pin.item, itemOf(other));
    // With a match fewer, the one that a position or a twin now gives is another row.
    const whole = all.length >= pin.count;
    if (current && (current === pinned || whole) && isItem(current)) return current;
    const moved = whole ? all.map((one) => retarget(one, this.query.want)).filter(isItem) : [];
    if (moved.length === 1) return moved[0] ?? null;
    if (dom(pinned).isConnected && (current ?? pinned) === pinned)
      return this.isReused(pinned, pin.item) ? null : pinned;
    const byItself = !this.strict && (this.query.nth ?? null) === null;
    return current && byItself && (this.query.near || isAlike(pin.item, itemOf(current))) ? current : null;
  }

  /** Whether the pinned node now shows another item, and not only a new state as from "Play" to "Pause". */
  private isReused(pinned: Element, was: Item): boolean {
    const { near, nth = null } = this.query;
    const item = itemOf(pinned);
    const wasNamedAfterRow = was.words.some((text) => was.name.includes(text) && !item.words.includes(text));
    if (item.name !== was.name && (wasNamedAfterRow || [...was.words, ...was.buttons].includes(item.name))) return true;
    if (near) return !nearestTo(anchorsOf(near), [pinned]).nearest.length;
    return nth === null ? isAnother(was, item) : was.words[0] !== undefined && item.words[0] !== was.words[0];
  }

  /** Whether a match that is not the pinned item for sure might be it all the same. */
  hasLookAlike(): boolean {
    const { pin } = this;
    const { all } = this.now();
    const might = (one: Item) => one.name === pin?.item.name && !isAnother(pin.item, one);
    return !!pin && all.length >= pin.count && all.map(itemOf).some(might);
  }
}
