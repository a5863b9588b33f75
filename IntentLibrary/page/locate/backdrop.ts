// What lies behind a layer that covers the whole viewport, whether or not the page calls that a dialog.

import { cached } from "../dom/cache";
import { boxOf } from "../dom/element";
import { closest, elementAt, holds } from "../dom/tree";
import { probe } from "./aim";

const backdrop = cached(() => {
  const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
  const spans = ({ left, top, right, bottom }: DOMRect) =>
    left <= 0 && top <= 0 && right >= clientWidth && bottom >= clientHeight;
  const isLayer = (node: Element) => getComputedStyle(node).position === "fixed" && spans(boxOf(node));
  // A drawer may lie over one corner.
  return closest(elementAt(1, 1), isLayer) ?? closest(elementAt(clientWidth - 2, clientHeight - 2), isLayer);
});

export function isBehindBackdrop(element: Element): boolean {
  const layer = backdrop();
  if (!layer || holds(layer, element)) return false;
  // A dialog is often a sibling of its backdrop, and may have to be scrolled.
  const panel = closest(element, (node) => getComputedStyle(node).position === "fixed");
  return !probe(element).point && !(panel && probe(panel).point);
}
