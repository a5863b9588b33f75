// The outline of the page.

import { embeddedValue } from "../aria/names";
import { CONTROL_ROLES, isControl, looksClickable } from "../aria/roles";
import { stateOf } from "../aria/states";
import { isEditable, isField, isReadOnly, whyDisabled } from "../dom/controls";
import { attr, boxOf, dom, inputType, is } from "../dom/element";
import { identityOf } from "../dom/identity";
import { fieldValue } from "../dom/text";
import { closest, parentOf } from "../dom/tree";
import type { Line, Outline } from "../protocol";
import { collect, type Entry } from "./entries";
import { Numbering } from "./nodes";

const SHOWN_STATES = ["checked", "pressed", "selected", "expanded"];
const MAX_TEXT = 2000;

export interface OutlineOptions {
  interactiveOnly: boolean;
  maxLines: number;
  /** The next free node= number. Without it, the lines get none. */
  firstNode?: number | null;
}

function lineValue({ element, role }: Entry): string | null {
  if (inputType(element) === "password") return fieldValue(element) ? "•••" : "";
  if (is(element, "select")) return embeddedValue(element);
  if ((isField(element) && !isEditable(parentOf(element))) || inputType(element) === "file") return fieldValue(element);
  return /^(slider|spinbutton|progressbar|meter|combobox)$/.test(role)
    ? String(dom(element as HTMLInputElement).value ?? embeddedValue(element))
    : null;
}

function lineStates({ element, role, name, mark }: Entry): string[] {
  if (mark && !name) return [mark];
  const states = SHOWN_STATES.flatMap((state) => {
    const value = stateOf(element, state);
    return value === "true" ? state : value === "mixed" ? `${state}=mixed` : [];
  });
  if (role === "heading") states.push(`level=${stateOf(element, "level")}`);
  if (!CONTROL_ROLES.has(role)) return states;
  if (whyDisabled(element) !== null) states.push("disabled");
  if (isReadOnly(element)) states.push("readonly");
  if (attr(element, "aria-invalid") === "true") states.push("invalid");
  return states;
}

const isUsable = ({ element, role }: Entry) =>
  CONTROL_ROLES.has(role) ||
  role === "iframe" ||
  ((role === "generic" || looksClickable(element)) && !closest(element, isControl));

export function outline(root: Element, { interactiveOnly, maxLines, firstNode }: OutlineOptions): Outline {
  const entries = collect(root);
  const wanted = interactiveOnly ? entries.filter(isUsable) : entries;
  const numbering = firstNode ? new Numbering(firstNode, root === document.body ? entries : collect()) : null;
  const lines = wanted.slice(0, maxLines).map((entry): Line => {
    const { x, y, width, height } = boxOf(entry.element);
    return [
      interactiveOnly ? 0 : entry.depth,
      entry.role,
      entry.name.slice(0, MAX_TEXT),
      lineValue(entry)?.slice(0, MAX_TEXT) ?? null,
      lineStates(entry),
      numbering?.numberOf(entry) ?? null,
      [x, y, width, height].map(Math.round),
      identityOf(entry.element),
    ];
  });
  return { lines, leftOut: wanted.length - lines.length, nextNode: numbering?.next ?? 0, width: innerWidth };
}
