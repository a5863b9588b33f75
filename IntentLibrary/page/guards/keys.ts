// A key or a chord: it goes to the target, or nowhere.

import { isControl } from "../aria/roles";
import { holds } from "../dom/tree";
import { copy } from "../fields/editor";
import { KEY_EVENTS } from "./events";
import { hasFocus } from "./focus";
import { type Target, TargetGuard } from "./target";

export class KeyGuard extends TargetGuard {
  constructor(
    target: Target,
    // How many keys go down before the last.
    private ahead: number,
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
    else if (this.ahead-- <= 0) {
      if (element && !anywhere) this.tracker.hold(element);
      this.report("done");
    }
  }

  /** What an editor gives for the selection that the keys made. */
  copy(): string | null {
    const editor = this.tracker.current();
    return editor && hasFocus(editor) ? copy(editor) : null;
  }
}
