// The frames of this document, and points between their viewports and this one.

import type { Point } from "../protocol";
import { cached, clearCaches } from "./cache";
import { identityOf } from "./identity";
import { shadowRoots } from "./shadow_roots";
import { ancestry, selectAll } from "./tree";

export const FRAMES = "iframe, frame";

export const frameElements = cached(() =>
  window.length || shadowRoots().length ? selectAll<HTMLIFrameElement>(document, FRAMES) : [],
);

export function frameElement(id: string): HTMLIFrameElement | null {
  clearCaches();
  return frameElements().find((frame) => identityOf(frame) === id) ?? null;
}

/** The matrix from the frame's viewport to this one, through borders, zoom and transforms. */
export function frameMatrix(frame: HTMLElement): DOMMatrix {
  let turn = new DOMMatrix();
  for (const node of ancestry(frame)) {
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

export function transformed(matrix: DOMMatrix | null, { x, y }: Point): Point {
  const point = new DOMPoint(x, y).matrixTransform(matrix ?? undefined);
  return { x: Math.round(point.x), y: Math.round(point.y) };
}

export const intoFrame = (frame: HTMLElement, point: Point): Point => transformed(frameMatrix(frame).inverse(), point);
