// Scrolling the element that a target names, or the one that holds it.

let scrolled = null;

function scrollerFor(element, axis, named) {
  // A page locks itself while a dialog is open, though a script could still scroll it.
  const overflow = (node) => getComputedStyle(node)[axis === "x" ? "overflowX" : "overflowY"];
  const locked = [document.documentElement, document.body].some((node) => node && overflow(node) === "hidden");
  const scrolls = (node) => canScroll(node, axis) && !(locked && node === document.scrollingElement);
  const holder = closest(element, scrolls);
  if (holder || named) return holder;
  // An application may keep the page still and scroll its main pane.
  const area = (pane) => pane.clientWidth * pane.clientHeight;
  const panes = selectAll(document, "*").filter((pane) => pane.scrollHeight + pane.scrollWidth > 0 && scrolls(pane));
  return panes.filter(isVisible).sort((a, b) => area(b) - area(a))[0] ?? null;
}

/** The distance to go, as [dx, dy]. */
function scrollDistance(scroller, direction, amount) {
  const [width, height] = scroller ? [scroller.clientWidth, scroller.clientHeight] : [innerWidth, innerHeight];
  const far = scroller?.scrollHeight ?? 100_000;
  const [across, down] = [amount ?? width, amount ?? height];
  return { up: [0, -down], down: [0, down], left: [-across, 0], right: [across, 0], top: [0, -far], bottom: [0, far] }[
    direction
  ];
}

function scrollPosition() {
  const scroller = scrolled?.deref() ?? document.scrollingElement;
  return { x: Math.round(scroller.scrollLeft), y: Math.round(scroller.scrollTop) };
}

/** For a page that draws its own scrolling. */
class WheelGuard extends TargetGuard {
  on(event, hit) {
    if (event.type !== "wheel") return;
    const element = this.usable();
    if (element && (reaches(hit, element) || element === document.body)) this.done();
    else this.miss(event);
  }
}
