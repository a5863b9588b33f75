// The verbs that choose options.

import { isControl } from "../aria/roles";
import { ValueGuard } from "../guards/value";
import { reachOnly } from "../locate/reach";
import { rankFor } from "../locate/words";
import { choicesOf } from "../widgets/options";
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
