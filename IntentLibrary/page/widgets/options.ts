// Options, with a role or without.

import { nameOf } from "../aria/names";
import { roleOf } from "../aria/roles";
import { isChecked, stateOf } from "../aria/states";
import { whyDisabled } from "../dom/controls";
import { attr, boxOf, is } from "../dom/element";
import { tidy } from "../dom/spelling";
import { ownText, renderedText, textOf } from "../dom/text";
import { ancestry, closest, descendantsOf, elementsIn, parentOf } from "../dom/tree";
import { hasRoom, isRendered } from "../dom/visibility";
import type { Option } from "../protocol";
import { isCheckable } from "./control";

export const hasOptionRole = (element: Element): boolean =>
  /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/.test(attr(element, "role") ?? "");

export const hasOwnWords = (element: Element): boolean =>
  /\S/.test(is(element, "slot") ? textOf(element, () => true) : ownText(element));

/** Without roles, an option is a line of words: the smallest element that has all of that line. */
export function lineOf(words: Element, isInPopup: (element: Element) => boolean): Element {
  let line = words;
  for (let node = words, parent = parentOf(node); parent && isInPopup(parent); node = parent, parent = parentOf(node)) {
    const { top, bottom } = boxOf(node);
    const others = elementsIn(parent).filter((one) => one !== node && hasRoom(one) && textOf(one));
    if (others.some((one) => boxOf(one).top >= bottom - 1 || boxOf(one).bottom <= top + 1)) break;
    if (others.length || hasOwnWords(parent)) line = parent;
  }
  return line;
}

/** The option with the wrappers that say no more than it does. */
function rowOf(option: Element): Element[] {
  if (hasOptionRole(option)) return [option];
  const text = textOf(option);
  return ancestry(option)
    .slice(0, 3)
    .filter((node) => textOf(node) === text);
}

/** The box that an option has, where several may be chosen. */
export function boxIn(option: Element): Element | undefined {
  const parts = [option, ...descendantsOf(rowOf(option).at(-1) ?? option)];
  return parts.find((part) => isCheckable(part) && /checkbox$/.test(roleOf(part)));
}

export function optionOf(option: Element): Option {
  if (is(option, "option")) {
    const disabled = option.matches(":disabled, [hidden]");
    return { label: tidy(option.label), value: option.value, disabled, selected: option.selected };
  }
  const [row, box] = [rowOf(option), boxIn(option)];
  const isAside = (node: Element) =>
    !isRendered(node) || attr(node, "aria-hidden") === "true" || roleOf(node) === "group";
  const name = hasOptionRole(option) ? nameOf(option) : renderedText(option);
  const label = textOf(option, isAside) || name;
  const first = (read: (node: Element) => string | null) => row.map(read).find((found) => found !== null);
  const mark = first((node) => stateOf(node, "checked") ?? stateOf(node, "selected"));
  return {
    label,
    name,
    value: first((node) => attr(node, "data-value") ?? attr(node, "value")) ?? label,
    disabled: whyDisabled(option) !== null || getComputedStyle(option).cursor === "not-allowed",
    selected: box ? isChecked(box) === true : mark === "true",
  };
}

export const allowsSeveral = (option: Element): boolean =>
  !!boxIn(option) || closest(option, (node) => attr(node, "aria-multiselectable") === "true") !== null;
