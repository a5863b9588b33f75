// Files that are dropped on a zone, as from the desktop.

import { isControl } from "../aria/roles";
import { closest, elementAt, parentOf } from "../dom/tree";
import { dispatch } from "../guards/events";
import { TargetGuard } from "../guards/target";
import { transferOf } from "../guards/value";
import { probe } from "../locate/aim";
import type { ApplyArgs } from "../protocol";
import { READ } from "./signals";

/** It is done if the page accepted the drag and read the files. Many pages cancel every drop only to stay open. */
export class FileDropGuard extends TargetGuard {
  protected on(): void {}

  protected override apply({ files = [] }: ApplyArgs): void {
    const zone = this.usable();
    const point = zone && probe(zone).point;
    if (!zone || !point) {
      this.report("missed");
      return;
    }
    const init = { bubbles: true, cancelable: true, composed: true, clientX: point.x, clientY: point.y };
    const dataTransfer = transferOf(files);
    const isTaken = (to: Element, type: string) => !dispatch(to, new DragEvent(type, { ...init, dataTransfer }));
    // A zone may answer the drag by laying something over itself.
    const under = () => elementAt(point.x, point.y) ?? zone;
    const around = closest(zone, isControl);
    const parent = around && parentOf(around);
    this.tracker.hold(zone);
    this.report("begun");
    // A button that merely lies in a zone is not that zone.
    const isInZone = parent && isTaken(parent, "dragover");
    if (!isInZone) isTaken(under(), "dragenter");
    let isRead = false;
    const onRead = () => {
      isRead = true;
    };
    if (!isInZone && isTaken(under(), "dragover")) {
      addEventListener(READ, onRead);
      isTaken(under(), "drop");
      removeEventListener(READ, onRead);
    } else isTaken(under(), "dragleave");
    this.report(isRead ? "done" : "broken");
  }
}
