// The verbs that choose options.

import { isControl, looksClickable } from "../aria/roles";
import { is } from "../dom/element";
import { ValueGuard } from "../guards/value";
import { reachOnly } from "../locate/reach";
import { rankFor } from "../locate/words";
import * as drawn from "../widgets/choices";
import { noteWhatShows } from "../widgets/popup";
import type { Verb } from "./verb";

export const choices: Verb<"choices"> = ({ element, options }, purpose) => {
  if (purpose === "begin") {
    if (rankFor("select", element) < 2 && !isControl(element) && (is(element, "label") || !looksClickable(element)))
      return { outcome: "unsuitable" };
    noteWhatShows(null);
  }
  const result = drawn.choicesOf(element, purpose !== "begin");
  // An open popup may lie over its own control.
  if (purpose === "look" || result.drawn?.open) return { result };
  const reached = reachOnly(element, options);
  if (purpose === "open") noteWhatShows(element);
  return reached.outcome === "ready" ? { result } : reached;
};

export const scrollOptions: Verb<"scrollOptions"> = ({ element }, args) => {
  drawn.scrollOptions(element, args);
  return { result: null };
};

export const select: Verb<"select"> = (subject, args) => {
  const reached = reachOnly(subject.element, subject.options);
  return reached.outcome === "ready" ? { result: null, reached, guard: () => new ValueGuard(subject, args) } : reached;
};
