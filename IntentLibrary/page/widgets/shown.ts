// Whether a person can see an element, or the face that stands for it.

import { cached } from "../dom/cache";
import { attr, dom, hasAttr, tagOf } from "../dom/element";
import { closest, holds, parentOf, selectAll } from "../dom/tree";
import { hasRoom, isFolded, isOffPage } from "../dom/visibility";
import { facesOf } from "./control";

/** Whether the element takes room on the page. */
export const isShown = (element: Element): boolean => hasRoom(element) || facesOf(element).some(hasRoom);

/** Form controls are often transparent over a styled stand-in, and still what a person uses. */
function isTransparent(element: Element): boolean {
  const drawn = dom((/^(input|select|textarea)$/.test(tagOf(element)) && parentOf(element)) || element);
  return drawn.checkVisibility() && !drawn.checkVisibility({ opacityProperty: true });
}

/** Whether a person could see the element, after scrolling if need be. */
export const isVisible = (element: Element): boolean =>
  facesOf(element).some((face) => hasRoom(face) && !isTransparent(face) && !isOffPage(face) && !isFolded(face));

const modals = cached(() => selectAll(document, "dialog:modal, [aria-modal=true]").filter(isShown));

/** Whether the page has set the element aside, as it does with all that is behind a modal dialog. */
export function isSetAside(element: Element): boolean {
  if (modals().length && !modals().some((modal) => holds(modal, element))) return true;
  return closest(element, (node) => hasAttr(node, "inert") || attr(node, "aria-hidden") === "true") !== null;
}
