// Drags: one guard for the press on the source, and then one for the release on the destination.

class GrabGuard extends ClickGuard {
  on(event, hit) {
    if (event.type === "dragstart") this.judgeStart(event, hit);
    if (event.type === "mousedown") this.mouseDown = event;
    if (this.state !== "begun") super.on(event, hit);
    else if (event.type === "pointerup") this.done();
    if (this.tracker.pinned) dragged = new WeakRef(this.tracker.pinned);
  }

  /** The browser begins the drag after the press, with whatever is there by then. */
  judgeStart(event, hit) {
    const heir = this.state === "begun" && this.tracker.heir();
    if (heir && (holds(hit, heir) || holds(heir, hit))) this.dragStart = event;
    else swallow(event);
    this.slipped = !this.dragStart;
  }

  conclude() {}

  isDrawn() {
    this.tracker.now();
    return this.tracker.changes > 0;
  }

  /** True until a task of ours has run, and so the one in which a framework draws the start of the drag. */
  awaitsTask() {
    if (!this.task) {
      this.task = new MessageChannel();
      this.task.port1.onmessage = () => Object.assign(this.task, { over: true }).port1.close();
      this.task.port2.postMessage(null);
    }
    return !this.task.over;
  }

  /** Whether the browser has begun an HTML5 drag, and whether the page has set timers since the press. */
  progress() {
    const lost = !this.dragStart && this.tracker.heir() !== this.tracker.pinned && Boolean(this.draggable());
    return {
      slipped: Boolean(this.slipped) || lost,
      native: this.dragStart?.defaultPrevented === false,
      timers: this.deferrals.check().timers,
      changes: this.tracker.changes,
    };
  }

  draggable(element = this.tracker.pinned) {
    // A page that cancels the press follows the pointer itself.
    return !this.mouseDown?.defaultPrevented && closest(element, (node) => node.draggable === true);
  }

  /** Plays the source's part of an HTML5 drag, for a browser that starts none from injected input. */
  start() {
    const source = this.draggable(this.tracker.heir());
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

/** The middle of what shows of the destination, unless something lies there. What is dragged may, and is no cover. */
function middleOf(landing) {
  const point = pointsOf(landing).next().value;
  const hit = point && elementAt(point.x, point.y);
  const source = dragged?.deref();
  const isCopy = (node) => textOf(node) === textOf(source) && (textOf(source) !== "" || lookAlike(node, source));
  const isDragged = (node) => source && !holds(node, landing) && (holds(node, source) || isCopy(node));
  return reaches(hit, landing) || closest(hit, isDragged) ? point : null;
}

/** The tile that an element is the caption of. A sortable list goes by the middle of the tile. */
function landingOf(element) {
  let tile = element;
  const isOverlay = (other) => other !== tile && getComputedStyle(other).position === "absolute" && !isSmall(other);
  const isCaptioned = (parent) => parent && textOf(parent) === textOf(element) && !elementsIn(parent).some(isOverlay);
  while (!roleOf(tile) && textOf(element) && isCaptioned(parentOf(tile))) tile = parentOf(tile);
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
