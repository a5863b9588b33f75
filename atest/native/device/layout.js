// Places widgets on a 360 x 640 point display, and finds what a finger touches.

export const DISPLAY = { x: 0, y: 0, width: 360, height: 640 };
const LINE = 40;
const CARD = 120;
const TAKES_TOUCHES = new Set(["button", "field", "switch", "choice", "alert"]);

export function* walk(widget) {
  yield widget;
  for (const child of widget.children ?? []) yield* walk(child);
}

export function intersection(a, b) {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export const centre = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
export const takesTouches = (widget) => TAKES_TOUCHES.has(widget.kind) || Boolean(widget.onTap);

const holds = (box, { x, y }) => box && x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
const flowing = (widget) => (widget.children ?? []).filter((child) => !child.at && !child.hidden);
const stacked = (widget) => flowing(widget).reduce((sum, child) => sum + heightOf(child), 0);
const heightOf = (widget) => widget.height ?? (widget.children && !widget.across ? stacked(widget) : LINE);

/** How far a list can scroll. */
export function travel(list) {
  return Math.max(0, list.across ? flowing(list).length * CARD - list.box.width : stacked(list) - list.box.height);
}

/** Sets `box`, and `shown`: the part of it that is on the display. */
export function place(widget, box = DISPLAY, clip = DISPLAY) {
  widget.box = box;
  widget.shown = clip && !widget.hidden ? intersection(box, clip) : null;
  let along = -(widget.offset ?? 0);
  for (const child of widget.children ?? []) {
    const width = widget.kind === "list" ? CARD : box.width / flowing(widget).length;
    const slot = widget.across
      ? { ...box, x: box.x + along, width }
      : { ...box, y: box.y + along, height: heightOf(child) };
    place(child, child.at ?? slot, widget.shown);
    if (!child.at && !child.hidden) along += widget.across ? slot.width : slot.height;
  }
}

/** The widgets under a point, from the one that takes the touch up to the window. */
export function touched(widget, point) {
  if (!holds(widget.shown, point)) return [];
  for (const child of (widget.children ?? []).toReversed()) {
    const path = touched(child, point);
    if (path.length) return [...path, widget];
  }
  return takesTouches(widget) || widget.kind === "list" ? [widget] : [];
}
