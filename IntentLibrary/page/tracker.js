// Which element the target is, at the moment of each event, while the page re-renders.

const ROW_DEPTH = 8;

class Tracker {
  changes = 0;

  constructor(query, resolved) {
    Object.assign(this, { query, resolved });
    // A page that has taken MutationObserver away is looked at anew for each event.
    this.observer = window.MutationObserver && new MutationObserver(() => this.changed());
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const root of rootsIn(document)) this.observer?.observe(root, everything);
  }

  changed() {
    this.resolved = null;
    this.changes++;
    this.onChange?.();
  }

  stop() {
    this.observer?.disconnect();
  }

  /** The query is run again only if the page has changed. */
  now() {
    if (!this.observer || this.observer.takeRecords().length) this.changed();
    this.resolved ??= resolve(this.query);
    return this.resolved;
  }

  current() {
    const { element } = this.now();
    return element && retarget(element, this.query.want);
  }

  /** Notes what the element and its neighbours show, to know it again after the page has reacted. */
  pin(element) {
    this.pinned = element;
    this.count = this.now().all.length;
    this.rows = [];
    for (let node = element; node && this.rows.length < ROW_DEPTH; node = parentOf(node)) {
      const beside = [node.previousElementSibling, node.nextElementSibling].filter(
        (one) => one && lookAlike(one, node),
      );
      this.rows.push(beside.length ? { own: node.textContent, beside: beside.map((one) => one.textContent) } : null);
    }
  }

  /** Whether the element shows what a neighbour of the pinned one showed. */
  isNeighbour(element) {
    let node = element;
    for (const row of this.rows) {
      if (!node) break;
      const text = row && node.textContent;
      if (row && text !== row.own && row.beside.includes(text)) return true;
      node = parentOf(node);
    }
    return false;
  }

  showsPinnedRow(element) {
    const level = this.rows.findIndex((row) => row?.beside.some((text) => text !== row.own));
    let node = element;
    for (let climbed = 0; node && climbed < level; climbed++) node = parentOf(node);
    return level >= 0 && node?.textContent === this.rows[level].own;
  }

  /** The element that stands for the pinned one now, or null if the page has taken that away. */
  heir() {
    const { all } = this.now();
    const current = this.current();
    // With a match fewer, the one that a position or a twin now gives is another row.
    const whole = all.length >= this.count;
    if (current && (current === this.pinned || whole) && !this.isNeighbour(current)) return current;
    const moved = whole ? all.filter((element) => this.showsPinnedRow(element)) : [];
    if (moved.length === 1) return retarget(moved[0], this.query.want);
    // Its own name may have changed in answer, as from "Play" to "Pause".
    return this.pinned.isConnected && !current && !this.isNeighbour(this.pinned) ? this.pinned : null;
  }
}

/** A guard for one target. */
class TargetGuard extends Guard {
  constructor(query, resolved, options) {
    super();
    this.options = options;
    this.tracker = new Tracker(query, resolved);
    this.element = this.tracker.current();
    this.cleanups.push(() => this.tracker.stop());
  }

  /** A backend's keyword aims by its own look at `path`. Once that leads elsewhere, none of its input may pass. */
  holdTo(path) {
    this.path = path;
    this.tracker.onChange = () => {
      if (this.state === "armed" && elementAtPath(path) !== this.element) this.report("missed");
    };
  }

  /** What the element holds now, or null if it is gone. It also works after the end, when nothing is watched. */
  inspect() {
    if (guard !== this) this.tracker.changed();
    const element = this.tracker.pinned && this.tracker.heir();
    if (!element) return null;
    const selected =
      element.localName === "select" ? [...element.selectedOptions].map((option) => optionOf(option).label) : null;
    return { value: isField(element) ? fieldValue(element) : null, checked: isChecked(element), selected };
  }

  /** The target, if the first event may go to it. */
  usable() {
    const element = this.tracker.current();
    if (this.state !== "armed" || !element || (this.path && element !== this.element)) return null;
    return whyDisabled(element) === null && (isShown(element) || element.type === "file") ? element : null;
  }
}
