// Fields: the controls that take text.

import { roleOf } from "../aria/roles";
import { isField } from "../dom/controls";

/** How well the element suits `fill`. Zero rules it out. */
export const fieldRank = (element: Element): number =>
  isField(element) ? 4 : /^(textbox|searchbox|combobox|spinbutton)$/.test(roleOf(element)) ? 3 : 0;

/** Whether `fill` works on the element itself, and not on something in it or beside it. */
export const takesText = (element: Element): boolean => isField(element);
