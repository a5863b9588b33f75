// Controls whose value is set rather than typed: dates, ranges, selects and file inputs.

import { inputType, is } from "../dom/element";
import { holds, rootOf, selectAll } from "../dom/tree";
import type { ApplyArgs, Arming, SelectArgs, UploadedFile } from "../protocol";
import { optionOf } from "../widgets/options";
import { fire, PRESS_EVENTS } from "./events";
import { focus, setValue } from "./focus";
import { listen } from "./guard";
import { type Target, TargetGuard } from "./target";

const indexesOf = (options: Iterable<HTMLOptionElement>) => [...options].map((option) => option.index);

function setOptions(select: HTMLSelectElement, indexes: number[]) {
  for (const option of select.options) option.selected = indexes.includes(option.index);
}

export function transferOf(files: UploadedFile[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const { name, base64, ...options } of files) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    transfer.items.add(new File([bytes], name, options));
  }
  return transfer;
}

/** Sets a value, or judges one that is set from outside. That tells the page afterwards, so a wrong one is taken back. */
export class ValueGuard extends TargetGuard {
  private before = new Map<Element, number[]>();

  constructor(
    target: Target,
    private readonly wanted?: SelectArgs,
  ) {
    super(target);
  }

  override arm(arming: Arming, lifted?: Animation[], path?: string[] | null): void {
    super.arm(arming, lifted, path);
    this.judgesScripts = this.byKeyword || inputType(this.element) === "file";
    // A driver clicks after its change, when the element may be another row's.
    this.lingers = this.isSurplus = this.byKeyword;
    if (!this.judgesScripts) return;
    for (const select of selectAll<HTMLSelectElement>(document, "select"))
      this.before.set(select, indexesOf(select.selectedOptions));
    // A change event does not leave its shadow root.
    listen(rootOf(this.element));
  }

  /** The control, if it still offers the wanted options in their places. */
  protected override usable(): Element | null {
    const control = super.usable();
    const labels = is(control, "select") ? [...control.options].map((option) => optionOf(option).label) : [];
    const offers = this.wanted?.indexes.every((index, at) => labels[index] === this.wanted?.labels[at]) ?? true;
    return offers && this.state === "armed" ? control : null;
  }

  protected override apply({ text = "", files }: ApplyArgs): void {
    const found = this.usable();
    if (found && !files) focus(found);
    // The page may answer the focus by making this element another row's.
    const control = this.usable();
    if (control) this.tracker.hold(control);
    // Without files, a file input is only emptied for those that the browser will read.
    if (is(control, "input") && files && !files.length) control.value = "";
    else this.report(control ? "done" : "missed");
    if (!control || this.state !== "done") return;
    if (is(control, "select")) setOptions(control, this.wanted?.indexes ?? []);
    else if (is(control, "input") && files) control.files = transferOf(files).files;
    else setValue(control, text);
    fire(control, "input", "change");
  }

  protected override carriesInput(event: Event, hit: Element): boolean {
    if (this.byKeyword && PRESS_EVENTS.has(event.type)) return true;
    return (
      this.judgesScripts && /^(input|change)$/.test(event.type) && (is(hit, "select") || inputType(hit) === "file")
    );
  }

  protected on(event: Event, hit: Element): void {
    // A driver picks an option by clicking it.
    const isClick = this.byKeyword && PRESS_EVENTS.has(event.type);
    if (isClick && !holds(this.usable(), hit)) this.miss(event);
    if (isClick || !this.carriesInput(event, hit)) return;
    if (hit !== this.usable()) {
      this.miss(event, hit);
      return;
    }
    this.tracker.hold(hit);
    this.report("done");
    if (event.type === "change") fire(hit, "input");
  }

  protected override miss(event: Event, hit?: Element): void {
    super.miss(event);
    if (PRESS_EVENTS.has(event.type)) return;
    if (is(hit, "input")) hit.value = "";
    else if (is(hit, "select"))
      setOptions(hit, this.before.get(hit) ?? indexesOf([...hit.options].filter((option) => option.defaultSelected)));
  }
}
