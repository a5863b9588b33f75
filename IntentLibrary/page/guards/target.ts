// What every guard for one target shares.

import { isChecked } from "../aria/states";
import { whyDisabled } from "../dom/controls";
import { inputType, is } from "../dom/element";
import { heldText } from "../fields/editor";
import { elementAtPath } from "../locate/portable";
import type { ApplyArgs, Arming, Holding, Query, Verdict } from "../protocol";
import { Turn } from "../readiness/turn";
import { takesText } from "../widgets/fields";
import { optionOf } from "../widgets/options";
import { isShown } from "../widgets/shown";
import { Guard } from "./guard";
import type { Tracker } from "./tracker";

export interface Target {
  element: Element;
  query: Query;
  /** It has watched since the element was found, because even giving the focus can change the page. */
  tracker: Tracker;
}

export abstract class TargetGuard extends Guard {
  readonly turn = new Turn();
  protected readonly tracker: Tracker;
  protected readonly element: Element;
  /** Whether a backend's keyword delivers the input. */
  byKeyword = false;

  constructor({ element, tracker }: Target) {
    super();
    this.element = element;
    this.tracker = tracker;
    this.cleanups.push(() => this.tracker.stop());
  }

  /** A backend's keyword aims by its own look at `path`. Once that leads elsewhere, none of its input may pass. */
  override arm(arming: Arming, lifted: Animation[] = [], path: string[] | null = null): void {
    super.arm(arming, lifted);
    this.tracker.expect(this.element);
    this.byKeyword = path !== null;
    this.tracker.onChange = () => {
      if (this.state === "armed" && path && elementAtPath(path) !== this.element) this.report("missed");
      this.changed();
    };
  }

  /** Called after each change to the document. */
  protected changed(): void {}

  /** The target, if the first event may go to it. */
  protected usable(element = this.tracker.current()): Element | null {
    if (!element || (this.byKeyword && element !== this.element)) return null;
    return whyDisabled(element) === null && (isShown(element) || inputType(element) === "file") ? element : null;
  }

  /** Does by script what no input can, unless the page has got to it too late. */
  applyInTime(args: ApplyArgs): Verdict {
    if (this.isActive && !this.isLate()) this.apply(args);
    else this.report("missed");
    return this.verdict;
  }

  protected apply(_args: ApplyArgs): void {}

  /** What the element holds now, or null if it is gone. It also works after the end. */
  inspect(): Holding | null {
    const element = this.tracker.replacement();
    if (!element) return null;
    const selected = is(element, "select")
      ? [...element.selectedOptions].map((option) => optionOf(option).label)
      : null;
    return { value: takesText(element) ? heldText(element) : null, checked: isChecked(element), selected };
  }
}
