// Points between a frame's viewport and that of the document around it.

/** The matrix from the frame's viewport to this one, through borders, zoom and transforms. */
function frameMatrix(frame) {
  let turn = new DOMMatrix();
  for (let node = frame; node; node = parentOf(node)) {
    const { transform, rotate, scale } = getComputedStyle(node);
    const [sx, sy] = scale === "none" ? [1] : scale.split(" ").map(Number);
    const own = new DOMMatrix()
      .rotate(Number.parseFloat(rotate) || 0)
      .scale(sx, sy ?? sx)
      .multiply(new DOMMatrix(transform));
    turn = new DOMMatrix([own.a, own.b, own.c, own.d, 0, 0]).multiply(turn);
  }
  const box = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  return new DOMMatrix()
    .translate(box.left + box.width / 2, box.top + box.height / 2)
    .scale(frame.currentCSSZoom ?? 1)
    .multiply(turn)
    .translate(
      frame.clientLeft + Number.parseFloat(style.paddingLeft) - frame.offsetWidth / 2,
      frame.clientTop + Number.parseFloat(style.paddingTop) - frame.offsetHeight / 2,
    );
}

function transformed(matrix, { x, y }) {
  const point = new DOMPoint(x, y).matrixTransform(matrix);
  return { x: Math.round(point.x), y: Math.round(point.y) };
}

const intoFrame = (frame, point) => transformed(frameMatrix(frame).inverse(), point);

/** Brings a point of a frame into view here, and returns where it is or what covers it. */
function liftFrom(frame, inner, force) {
  const where = () => transformed(frameMatrix(frame), inner);
  const attempt = () => {
    const point = where();
    const hit = elementAt(point.x, point.y);
    return hit === frame ? { point } : { cover: hit };
  };
  return clearWay(frame, where, attempt, () => force);
}
