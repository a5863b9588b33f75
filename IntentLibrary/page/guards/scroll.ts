// Scrolling: by script where something scrolls, and by the wheel on a page that draws its own.

import { dom } from "../dom/element";
import { reaches } from "../locate/aim";
import type { Point } from "../protocol";
import { act } from "./events";
import { type Target, TargetGuard } from "./target";

export class ScrollGuard extends TargetGuard {
  constructor(
    target: Target,
    private readonly scroller: Element | null,
    private readonly distance: Point,
  ) {
    super(target);
  }

  protected override apply(): void {
    const { scroller, distance } = this;
    this.report(scroller && dom(scroller).isConnected ? "done" : "missed");
    if (scroller) act(() => dom(scroller).scrollBy({ left: distance.x, top: distance.y, behavior: "instant" }));
  }

  protected override carriesInput(event: Event): boolean {
    return event.type === "wheel";
  }

  protected on(event: Event, hit: Element): void {
    if (event.type !== "wheel") return;
    const element = this.state === "armed" && this.usable();
    if (element && (reaches(hit, element) || element === document.body)) this.report("done");
    else this.miss(event);
  }

  position(): Point {
    const { scrollLeft, scrollTop } = dom(this.scroller ?? document.scrollingElement ?? document.documentElement);
    return { x: Math.round(scrollLeft), y: Math.round(scrollTop) };
  }
}
