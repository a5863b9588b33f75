// From the part of a control that a target names to the part that a verb works on.

import { controlOf } from "../dom/controls";
import { attr, inputType, is } from "../dom/element";
import { closest, parentOf, selectAll, type Test } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import type { Want } from "../protocol";
import { HOLDERS, isCheckable, isConcealed, selectRank } from "./control";
import { entryOf, takesText } from "./fields";
import { isShown } from "./shown";

export const SUITS: Partial<Record<Want, Test>> = {
  field: takesText,
  checkable: isCheckable,
  file: (one) => inputType(one) === "file",
  select: (one) => selectRank(one) > 1,
};

/** An item of a tree or a list, which may have a box of its own. */
export const isListed = (element: Element): boolean => /^(treeitem|option|menuitem)$/.test(attr(element, "role") ?? "");

/** The one element in `scope` that suits. Of several, the parts that are not rendered do not count. */
function onlyIn(scope: Element | null, suits: Test): Element | null {
  const all = scope ? selectAll(scope, `${HOLDERS}, [role], [aria-pressed], iframe`).filter(suits) : [];
  const [only, other] = all.length > 1 ? all.filter(isRendered) : all;
  return only && !other ? only : null;
}

function holderFor(element: Element, want: Want): Element {
  const suits = SUITS[want];
  if (want === "checkable" && isListed(element)) {
    // A click on the item itself may only unfold it.
    const isOwn = (box: Element) =>
      suits?.(box) && !isListed(box) && closest(box, isListed) === element && isShown(box);
    return onlyIn(element, isOwn) ?? element;
  }
  if (!suits || suits(element)) return element;
  const control = controlOf(closest(element, (node) => is(node, "label")));
  if (control && suits(control)) return control;
  // A drawn select may keep its value in an input beside its face.
  const isKeeper = want === "select" && is(element, "input") && isConcealed(element);
  return onlyIn(isKeeper ? parentOf(element) : element, suits) ?? element;
}

/** The holder that a verb works on, where the target names its label, its face or its custom element. */
export function retarget(element: Element, want: Want): Element {
  const holder = holderFor(element, want);
  return want === "field" || want === "keys" ? entryOf(holder) : holder;
}
