// The part of the library that has to run among the page's own scripts.

import { ATTACHED, PlainEvent, pendingWork } from "./readiness/signals";
import { followWork } from "./readiness/work";
import { wrap } from "./readiness/wrapping";
import { catchChoosers } from "./uploads/catching";

if (pendingWork() === undefined) {
  followWork();
  catchChoosers();
  // No observer hears of a shadow root that is given to an element already in the document.
  wrap(Element.prototype, "attachShadow", (run, args, host) => {
    const root = run(...args);
    if ((host as Element).isConnected) dispatchEvent(new PlainEvent(ATTACHED));
    return root;
  });
}
