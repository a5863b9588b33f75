// A key or a chord: it goes to the target, or nowhere.

import { isControl } from "../aria/roles";
import { holds } from "../dom/tree";
import { KEY_EVENTS } from "./events";
import { type Target, TargetGuard } from "./target";

export class KeyGuard extends TargetGuard {
  constructor(
    target: Target,
    private modifiers: number,
  ) {
    super(target);
  }

  protected on(event: Event, hit: Element): void {
    // A key that the transport has no name for comes as text alone.
    if (!(this.state === "missed" ? KEY_EVENTS.has(event.type) : /^(keydown|beforeinput)$/.test(event.type))) return;
    const element = this.usable();
    const anywhere = this.tracker.query.parts[0]?.kind === "focus";
    // The focus may be in the element, or on the control that the element is the text of.
    const aimed = element && (holds(element, hit) || (isControl(hit) && holds(hit, element)));
    if (this.state === "missed" || !(anywhere || aimed)) this.miss(event);
    else if (this.modifiers-- <= 0) this.report("done");
  }
}
