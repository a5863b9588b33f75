// The verbs that give files to the page.

import { isControl, looksClickable } from "../aria/roles";
import { labelsOf, whyDisabled } from "../dom/controls";
import { inputType, is } from "../dom/element";
import { remember } from "../dom/identity";
import { closest, elementAt, holds, selectAll } from "../dom/tree";
import { isSpeck } from "../dom/visibility";
import { ValueGuard } from "../guards/value";
import { centreOf } from "../locate/aim";
import { coverOutcome, reachOnly } from "../locate/reach";
import { isCaught } from "../uploads/chooser";
import { FileDropGuard } from "../uploads/drop";
import { isShown, isVisible } from "../widgets/shown";
import type { Subject, Verb } from "./verb";

/** Says how an element that is no file input may take files. */
function wayThrough({ element, options }: Subject): ReturnType<Verb<"upload">> {
  const reached = reachOnly(element, options);
  const result = { id: remember(element), filled: false, attached: true };
  if (reached.outcome === "ready") {
    const isClickable = looksClickable(element) || closest(element, isControl);
    return { result: { ...result, way: isClickable ? "button" : "zone" } };
  }
  // A transparent input may lie over the button that is drawn for it.
  const { x, y } = centreOf(element);
  const cover = reached.outcome === "covered" ? elementAt(x, y) : null;
  return cover && inputType(cover) === "file" ? { result: { ...result, id: remember(cover), way: "cover" } } : reached;
}

export const upload: Verb<"upload"> = (subject, count) => {
  const { element, options } = subject;
  if (!is(element, "input") || element.type !== "file") return wayThrough(subject);
  const why = whyDisabled(element);
  if (why !== null) return { outcome: "disabled", why };
  if (count > 1 && !element.multiple) return { outcome: "single" };
  // A file input is often hidden behind its own styling, so only a modal dialog is known to keep a person from it.
  const faces = [element, ...labelsOf(element)];
  const isFree = options.force || isCaught(element);
  const modals = isFree ? [] : selectAll(document, "dialog:modal, [aria-modal=true]").filter(isShown);
  const isBehind = element.parentElement !== document.body || faces.some((face) => isVisible(face) && !isSpeck(face));
  if (isBehind && modals.length && !modals.some((modal) => faces.some((face) => holds(modal, face))))
    return coverOutcome(modals.at(-1), element, options.explain);
  return {
    result: { id: remember(element), filled: !!element.files?.length, attached: element.isConnected, way: "input" },
    guard: () => new ValueGuard(subject),
  };
};

export const dropFiles: Verb<"dropFiles"> = (subject) => {
  const reached = reachOnly(subject.element, subject.options);
  return reached.outcome === "ready" ? { result: null, reached, guard: () => new FileDropGuard(subject) } : reached;
};
