// The shape of a verb: it checks the element that the target picked, and names the guard for its input.

import type { Target, TargetGuard } from "../guards/target";
import type { ReachOptions, Ready } from "../locate/reach";
import type { ElementVerbs, Obstacle } from "../protocol";

export interface Subject extends Target {
  options: ReachOptions;
}

export interface Prepared<Result> {
  result: Result;
  reached?: Partial<Omit<Ready, "outcome">>;
  /** Called only if the host wants it armed. */
  guard?: () => TargetGuard;
}

export type Verb<Name extends keyof ElementVerbs> = (
  subject: Subject,
  args: ElementVerbs[Name]["args"],
) => Prepared<ElementVerbs[Name]["result"]> | Obstacle;
