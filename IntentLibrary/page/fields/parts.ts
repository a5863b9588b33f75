// The boxes of a one-time code and the segments of a date, as the host sees them.

import { attr, dom } from "../dom/element";
import { remember, remembered } from "../dom/identity";
import type { FieldPart } from "../protocol";
import { heldText } from "./editor";

export function numberOf(element: Element, attribute: string): number | null {
  const number = Number.parseFloat(attr(element, attribute) ?? "");
  return Number.isFinite(number) ? number : null;
}

export const partOf = (part: Element): FieldPart => ({
  id: remember(part),
  // A segment may be padded with marks of writing direction.
  text: heldText(part).replace(/\p{Cf}/gu, ""),
  number: numberOf(part, "aria-valuenow"),
  max: numberOf(part, "aria-valuemax"),
});

export const readParts = (ids: string[]): (FieldPart | null)[] =>
  ids.map(remembered).map((part) => (part && dom(part).isConnected ? partOf(part) : null));
