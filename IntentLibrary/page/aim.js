// A point at which the element, and nothing else, gets the pointer.

const SPREAD = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98];
// Where in the viewport to put the element, in turn, to get it clear of sticky bars.
const PLACES = [0.5, 0.65, 0.35, 0.8, 0.2, 0.72, 0.28, 0.58, 0.42, 0.9, 0.1, 0.97, 0.03];

function elementAt(x, y) {
  let element = document.elementFromPoint(x, y);
  while (element?.shadowRoot) {
    const root = element.shadowRoot;
    // Slotted text hits the host, though it is drawn inside an element of the shadow root.
    const inner = root.elementsFromPoint(x, y).find((one) => one.getRootNode() === root);
    if (!inner) break;
    element = inner;
  }
  return element;
}

/** Whether input that goes to `hit` is input to `element`. */
function reaches(hit, element) {
  if (!hit) return false;
  if (facesOf(element).some((face) => holds(face, hit))) return true;
  // The text in a button often lets the pointer through to the button.
  return (
    holds(hit, element) &&
    getComputedStyle(element).pointerEvents === "none" &&
    (isControl(hit) || (!isControl(element) && textOf(hit) === textOf(element)))
  );
}

/** A control inside the face that would take the click for itself, as a link in a label does. */
function isDiverted(hit, face, element) {
  const inner = closest(hit, (node) => node === face || node === element || isControl(node) || showsItself(node));
  if (!inner || inner === face || inner === element || !holds(face, inner) || textOf(inner) === textOf(element))
    return false;
  // A plain wrapper that is mostly one control stands for that control.
  const area = (one) => one.getBoundingClientRect().width * one.getBoundingClientRect().height;
  return face.localName === "label" || isControl(face) || looksClickable(face) || area(inner) < area(face) * 0.4;
}

function* pointsOf(face, offset) {
  if (offset) {
    const box = face.getBoundingClientRect();
    yield { x: Math.round(box.left + box.width / 2 + offset[0]), y: Math.round(box.top + box.height / 2 + offset[1]) };
    return;
  }
  for (const box of boxesOf(face)) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    if (width <= 0 || height <= 0) continue;
    for (const down of SPREAD) {
      for (const across of SPREAD) yield { x: Math.floor(left + width * across), y: Math.floor(top + height * down) };
    }
  }
  yield* pointsAlong(face);
}

/** A thin curve can lie between all the points of its box. */
function pointsAlong(shape) {
  if (!shape.getTotalLength) return [];
  return SPREAD.map((share) =>
    transformed(shape.getScreenCTM(), shape.getPointAtLength(shape.getTotalLength() * share)),
  );
}

/** Looks without scrolling. Returns a point, or else the cover if the element is in view. */
function probe(element, { offset, labelled }) {
  let [cover, diverted, first] = [null, null, true];
  for (const face of facesOf(element).filter(hasRoom)) {
    for (const point of pointsOf(face, offset)) {
      const hit = elementAt(point.x, point.y);
      // A floating label may lie over its field.
      if (reaches(hit, element) || (labelled && hit?.closest("label")?.control === element)) {
        if (offset || !isDiverted(hit, face, element)) return { point, central: first && face === element };
        if (face.localName !== "label") diverted ??= point;
      } else if (hit && (!cover || holds(cover, element))) cover = hit;
      first = false;
    }
  }
  return diverted ? { point: diverted } : { cover };
}

function canScroll(element, axis) {
  const root = element === document.scrollingElement;
  const style = getComputedStyle(element);
  const scrolls = (overflow) => root || /auto|scroll/.test(overflow);
  const vertical = axis !== "x" && element.scrollHeight > element.clientHeight + 1 && scrolls(style.overflowY);
  return vertical || (axis !== "y" && element.scrollWidth > element.clientWidth + 1 && scrolls(style.overflowX));
}

/** Scrolls what holds the element until `where()` is at `place`, a share of the viewport's height. */
function scrollToPlace(element, where, place) {
  for (let node = parentOf(element); node; node = parentOf(node)) {
    if (!canScroll(node)) continue;
    const root = node === document.scrollingElement;
    const box = root ? new DOMRect(0, 0, innerWidth, innerHeight) : node.getBoundingClientRect();
    const { x, y } = where();
    const left = x < box.left || x >= box.right || place !== PLACES[0] ? x - box.left - box.width * place : 0;
    node.scrollBy({ left, top: y - box.top - box.height * place, behavior: "instant" });
  }
}

/** Scrolls until `attempt` finds a point. A cover that no scrolling could get clear of is not tried against. */
function scrollClear(element, where, attempt) {
  let found = attempt();
  const isEverywhere = () => found.cover && [1, innerHeight - 2].every((y) => elementAt(where().x, y) === found.cover);
  if (found.point || (isEverywhere() && !holds(found.cover, element))) return found;
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  for (const place of [...PLACES, 0.5]) {
    scrollToPlace(element, where, place);
    found = attempt();
    if (found.point) break;
  }
  return { ...found, scrolled: true };
}

function centreOf(element, offset = [0, 0]) {
  const box = boxesOf(element)[0] ?? element.getBoundingClientRect();
  return { x: box.left + box.width / 2 + offset[0], y: box.top + box.height / 2 + offset[1] };
}

/** Lets the pointer through a cover until the returned animation is cancelled. It leaves no mark in the DOM. */
const seeThrough = (cover) => cover.animate({ pointerEvents: ["none", "none"] }, 60_000);

/** Scrolls, then looks through each cover that `yields`. `lifted` must be cancelled when the input has been sent. */
function clearWay(element, where, attempt, yields) {
  const first = scrollClear(element, where, attempt);
  let found = first;
  const lifted = [];
  while (found.cover && !holds(found.cover, element) && yields(found.cover) && lifted.length < 20) {
    lifted.push(seeThrough(found.cover));
    found = attempt();
  }
  if (!found.point) for (const animation of lifted.splice(0)) animation.cancel();
  return { ...(found.point ? found : first), lifted };
}

function aim(element, options) {
  const face = facesOf(element).findLast(hasRoom) ?? element;
  // A styled stand-in beside a checkbox is a part of it, not a cover.
  const standsIn = (cover) => isBox(element) && parentOf(element) === parentOf(cover) && isSmall(cover);
  const where = () => centreOf(face, options.offset ?? undefined);
  return clearWay(
    face,
    where,
    () => probe(element, options),
    (cover) => options.force || standsIn(cover),
  );
}

const isSmall = (element) => element.offsetWidth * element.offsetHeight < 10_000;

function isMoving(element) {
  const moves = (animation) => animation.playState === "running" && holds(animation.effect?.target, element);
  return document.getAnimations().some(moves);
}
