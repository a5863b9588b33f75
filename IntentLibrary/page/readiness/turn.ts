// Giving the page its turn in the middle of an action.

import { NUDGE_MS, type TurnArgs } from "../protocol";
import { later, now } from "./clock";
import { hasDeferred } from "./signals";

export class Turn {
  private end: number | null = null;

  /** True until the page has had a task, or a frame and a task. With "work", only if it has put any off. */
  isAwaited(after: TurnArgs["after"]): boolean {
    if (this.end === null) {
      if (after === "work" && !hasDeferred()) return false;
      // A hidden page gets no frames.
      const end = now() + NUDGE_MS;
      const finish = () =>
        later(0, () => {
          if (this.end === end) this.end = 0;
        });
      this.end = end;
      if (after === "task") finish();
      else requestAnimationFrame(finish);
    }
    if (now() >= this.end) this.end = null;
    return this.end !== null;
  }
}
