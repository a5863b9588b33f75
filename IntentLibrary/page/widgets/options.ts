// The options of selects, comboboxes and list boxes.

import { nameOf } from "../aria/names";
import { roleOf } from "../aria/roles";
import { stateOf } from "../aria/states";
import { isField, isReadOnly, whyDisabled } from "../dom/controls";
import { attr, dom, hasAttr, is } from "../dom/element";
import { remember } from "../dom/identity";
import { tidy } from "../dom/spelling";
import { fieldValue, ownText, textOf } from "../dom/text";
import { byAttribute, closest, elementsIn, idsIn, selectAll } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import type { Choices, Option } from "../protocol";
import { isShown } from "./shown";

export function optionOf(option: Element): Option {
  const selected = (stateOf(option, "selected") ?? stateOf(option, "checked")) === "true";
  if (is(option, "option")) {
    const disabled = option.matches(":disabled, [hidden]");
    return { label: tidy(option.label), value: option.value, disabled, selected };
  }
  const label = nameOf(option);
  const value = attr(option, "data-value") ?? attr(option, "value") ?? label;
  return { label, value, disabled: whyDisabled(option) !== null, selected };
}

const popupIds = (owner: Element) => ["aria-controls", "aria-owns"].flatMap((name) => idsIn(owner, name));

function listsOf(owner: Element): Element[] {
  if (roleOf(owner) === "listbox") return dom(owner).isConnected ? [owner] : [];
  return popupIds(owner).flatMap((id) => byAttribute(document, "id", id));
}

/** The options that an ARIA combobox or list box shows now: all on the page, if it does not say where its own are. */
export function optionsOf(owner: Element | null): Element[] {
  const lists = owner ? listsOf(owner) : [];
  const selector = "[role=option], [role=menuitem], [role=menuitemradio], [role=treeitem]";
  const options = lists.flatMap((list) => selectAll(list, selector));
  return (lists.length ? options : selectAll(document, "[role=option]")).filter(isShown);
}

/** The texts of a control's face, each apart, as the chips of a multiple choice are. */
const shownParts = (face: Element): string[] => [
  ownText(face),
  ...elementsIn(face).flatMap((part) => (roleOf(part) === "listbox" || !isRendered(part) ? [] : shownParts(part))),
];

export function choicesOf(element: Element): Choices {
  if (is(element, "select")) return { options: [...element.options].map(optionOf), multiple: element.multiple };
  const namesPopup = popupIds(element).length > 0;
  const open = roleOf(element) === "listbox" || attr(element, "aria-expanded") === "true";
  const options = open || namesPopup || !hasAttr(element, "aria-expanded") ? optionsOf(element) : [];
  const face = closest(element, (node) => !isField(node) && textOf(node) !== "") ?? element;
  return {
    options: options.map(optionOf),
    owner: remember(element),
    open: open || (options.length > 0 && namesPopup),
    multiple: closest(options[0] ?? null, (node) => attr(node, "aria-multiselectable") === "true") !== null,
    shows: tidy([...shownParts(face), isField(element) ? fieldValue(element) : ""].join(" ")),
    editable: isField(element) && !isReadOnly(element),
  };
}
