// The verbs that choose options and files.

import { isControl } from "../aria/roles";
import { labelsOf, whyDisabled } from "../dom/controls";
import { is } from "../dom/element";
import { remember } from "../dom/identity";
import { holds, selectAll } from "../dom/tree";
import { isSpeck } from "../dom/visibility";
import { ValueGuard } from "../guards/value";
import { coverOutcome, reachOnly } from "../locate/reach";
import { rankFor } from "../locate/words";
import { choicesOf } from "../widgets/options";
import { isShown, isVisible } from "../widgets/shown";
import type { Verb } from "./verb";

export const choices: Verb<"choices"> = ({ element, options }) => {
  if (rankFor("select", element) < 2 && !isControl(element)) return { outcome: "unsuitable" };
  const result = choicesOf(element);
  // An open popup may lie over its own combobox.
  const reached = result.open ? null : reachOnly(element, options);
  return reached && reached.outcome !== "ready" ? reached : { result };
};

export const select: Verb<"select"> = (subject, args) => {
  const reached = reachOnly(subject.element, subject.options);
  return reached.outcome === "ready" ? { result: null, reached, guard: () => new ValueGuard(subject, args) } : reached;
};

export const upload: Verb<"upload"> = (subject, count) => {
  const { element, options } = subject;
  if (!is(element, "input") || element.type !== "file") return { outcome: "unsuitable" };
  const why = whyDisabled(element);
  if (why !== null) return { outcome: "disabled", why };
  if (count > 1 && !element.multiple) return { outcome: "single" };
  // A file input is often hidden behind its own styling, so only a modal dialog is known to keep a person from it.
  const faces = [element, ...labelsOf(element)];
  const modals = options.force ? [] : selectAll(document, "dialog:modal, [aria-modal=true]").filter(isShown);
  const isBehind = element.parentElement !== document.body || faces.some((face) => isVisible(face) && !isSpeck(face));
  if (isBehind && modals.length && !modals.some((modal) => faces.some((face) => holds(modal, face))))
    return coverOutcome(modals.at(-1), element, options.explain);
  return { result: { id: remember(element), filled: !!element.files?.length }, guard: () => new ValueGuard(subject) };
};
