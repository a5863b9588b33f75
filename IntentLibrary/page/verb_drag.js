// Drags: one guard for the press on the source, and then one for the release on the destination.

class GrabGuard extends ClickGuard {
  on(event, hit) {
    if (event.type === "dragstart") this.dragStart = event;
    if (event.type === "mousedown") this.mouseDown = event;
    if (this.state !== "begun") super.on(event, hit);
    else if (event.type === "pointerup") this.done();
    if (this.tracker.pinned) dragged = new WeakRef(this.tracker.pinned);
  }

  conclude() {}

  /** Whether the browser has begun an HTML5 drag, and whether the page has set timers since the press. */
  progress() {
    return {
      native: this.dragStart?.defaultPrevented === false,
      timers: hasSetTimer(this.mark),
    };
  }

  /** Plays the source's part of an HTML5 drag, for a browser that starts none from injected input. */
  start() {
    // A page that cancels the press follows the pointer itself.
    const source = !this.mouseDown?.defaultPrevented && closest(this.tracker.pinned, (node) => node.draggable === true);
    const dataTransfer = new DataTransfer();
    scriptedDrag =
      source && fireDrag(source, "dragstart", centreOf(source), dataTransfer) ? { source, dataTransfer } : null;
    return scriptedDrag !== null;
  }
}

let scriptedDrag = null;
// The destination as it was before the press. A placeholder for what is dragged can change what a target picks.
let destination = null;
let dragged = null;

/** The middle of what shows of the destination, unless a bar lies there. What is dragged may, and is no cover. */
function middleOf(landing) {
  const point = pointsOf(landing).next().value;
  const isBar = (node) => /^(fixed|sticky)$/.test(getComputedStyle(node).position) && !holds(node, landing);
  const bar = point && closest(elementAt(point.x, point.y), isBar);
  const source = dragged?.deref();
  return bar && !(source && (holds(bar, source) || textOf(bar) === textOf(source))) ? null : point;
}

/** The tile that an element is the caption of. A sortable list goes by the middle of the tile. */
function landingOf(element) {
  let tile = element;
  while (!roleOf(tile) && parentOf(tile) && textOf(element) && textOf(parentOf(tile)) === textOf(element))
    tile = parentOf(tile);
  const repeated = [tile.previousElementSibling, tile.nextElementSibling].some((one) => one && lookAlike(one, tile));
  return repeated ? tile : element;
}

function fireDrag(element, type, { x, y }, dataTransfer) {
  const init = { bubbles: true, cancelable: true, composed: true, clientX: x, clientY: y, dataTransfer };
  return asPage(() => element.dispatchEvent(new DragEvent(type, init)));
}

class DropGuard extends TargetGuard {
  on(event, hit) {
    const over = /^(pointermove|dragenter|dragover)$/.test(event.type);
    if (over && this.isOver(event, hit)) this.arrive();
    if (event.type !== "drop" && event.type !== "pointerup") return;
    if (this.isOver(event, hit) || this.madeWay()) this.done({ dropped: event.type === "drop" });
    else this.miss(event);
  }

  arrive() {
    if (this.box) return;
    this.tracker.pin(this.tracker.current());
    this.box = this.tracker.pinned.getBoundingClientRect();
  }

  /** What is dragged is often between the pointer and the destination, so the place counts and not the hit. */
  isOver({ clientX: x, clientY: y }, hit) {
    const named = this.tracker.current();
    if (!named) return false;
    const element = this.options.at ? named : landingOf(named);
    return (
      holds(element, hit) ||
      boxesOf(element).some((box) => x >= box.left && x < box.right && y >= box.top && y < box.bottom)
    );
  }

  /** Whether the destination has stepped aside, as an item of a sortable list does. */
  madeWay() {
    if (!this.box) return false;
    const heir = this.tracker.heir();
    if (heir && holds(parentOf(landingOf(heir)), dragged?.deref()) && landingOf(heir).matches(ROWS)) return true;
    const box = heir?.getBoundingClientRect();
    const reach = Math.max(this.box.width, this.box.height) * 2;
    return !box || Math.hypot(box.left - this.box.left, box.top - this.box.top) <= reach;
  }

  /** Plays one step of a scripted drag at `point`. */
  play(type, point) {
    const { source, dataTransfer } = scriptedDrag;
    const under = elementAt(point.x, point.y);
    if (this.isOver({ clientX: point.x, clientY: point.y }, under)) this.arrive();
    if (type === "over") fireDrag(under, "dragenter", point, dataTransfer);
    const accepted = !fireDrag(under, "dragover", point, dataTransfer);
    if (type === "over") return;
    scriptedDrag = null;
    if (accepted && this.box) {
      this.done({ dropped: true });
      fireDrag(under, "drop", point, dataTransfer);
    }
    fireDrag(source, "dragend", point, dataTransfer);
  }
}
