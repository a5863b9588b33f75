// Hovers: the page hears of the pointer only once that is over the target.

import { dom } from "../dom/element";
import { elementAt } from "../dom/tree";
import { reaches } from "../locate/aim";
import { announceAction } from "../readiness/signals";
import { HOVER_EVENTS, replay, stop } from "./events";
import { TargetGuard } from "./target";

// The element whose hover was kept from the page. The browser does not repeat it while the pointer stays there.
let unhovered: WeakRef<Element> | null = null;

export class HoverGuard extends TargetGuard {
  protected override carriesInput(event: Event): boolean {
    return HOVER_EVENTS.has(event.type);
  }

  protected on(event: MouseEvent, hit: Element): void {
    if (!HOVER_EVENTS.has(event.type)) return;
    const element = this.tracker.current();
    // An enter event goes to each ancestor, so where the pointer is counts, and not the event's target.
    const under = event.type.endsWith("enter") ? elementAt(event.clientX, event.clientY) : hit;
    if (!element || !reaches(under, element)) {
      stop(event);
      if (event.type === "pointerover") unhovered = new WeakRef(hit);
      return;
    }
    this.report("done");
    announceAction();
    const owed = unhovered?.deref() === hit && event.type !== "pointerover";
    unhovered = null;
    if (!owed) return;
    for (const type of ["pointerover", "pointerenter", "mouseover", "mouseenter"])
      replay(type.endsWith("enter") ? element : hit, type, event);
  }

  override conclude(): boolean {
    const element = this.tracker.current();
    // Some browsers send nothing for a move to where the pointer already is.
    this.report(element && dom(element).matches(":hover") && !unhovered ? "done" : "missed");
    return false;
  }
}
