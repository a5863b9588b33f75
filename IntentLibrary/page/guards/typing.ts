// Text: each key goes to the field, wherever the page has moved the focus.

import { clearCaches } from "../dom/cache";
import { isEditable } from "../dom/controls";
import { dom, html } from "../dom/element";
import { focusedElement, holds } from "../dom/tree";
import { heldText, paste } from "../fields/editor";
import type { ApplyArgs, Arming, TypeArgs } from "../protocol";
import { hasDeferred } from "../readiness/signals";
import { withBuiltIns } from "../shared_world";
import { isDrawnEditor, isEditor } from "../widgets/fields";
import { act, fire, KEY_EVENTS, replay, stop, swallow } from "./events";
import { focus, hasFocus, placeCaret } from "./focus";
import { type Target, TargetGuard } from "./target";

const lengthOf = (text: string) => [...text].length;

/** A letter, a digit and each sign of the text. */
function samplesOf(characters: string[]): string[] {
  const kindOf = (key: string) => key.replace(/\p{L}/u, "a").replace(/\p{N}/u, "1");
  const samples = new Map(
    characters
      .filter((key) => key >= " ")
      .reverse()
      .map((key) => [kindOf(key), key]),
  );
  return [...samples.values()];
}

/** Asks the page's key listeners whether they let the field take this key. */
function isRefused(field: Element, key: string): boolean {
  const [code, keyCode] = [key.charCodeAt(0), /[a-z\d ]/i.test(key) ? key.toUpperCase().charCodeAt(0) : 0];
  const isTaken =
    replay(field, "keydown", { key, keyCode, which: keyCode }) &&
    replay(field, "keypress", { key, keyCode: code, which: code }, { charCode: code });
  replay(field, "keyup", { key, keyCode, which: keyCode });
  return !isTaken;
}

export class TypingGuard extends TargetGuard {
  private field: Element | null = null;
  // The field that has had a change event since the last text.
  private committed: Element | null = null;
  // How many characters are still to come, and whether a key is down.
  private owed: number;
  private inKey = false;

  constructor(
    target: Target,
    private readonly args: TypeArgs,
  ) {
    super(target);
    this.owed = lengthOf(args.text) || 1;
  }

  /** Listens after the page as well, to give the verdict as soon as the page has had the whole text. */
  override arm(arming: Arming, lifted?: Animation[], path?: string[] | null): void {
    super.arm(arming, lifted, path);
    const afterPage = (event: Event) => {
      if (!event.isTrusted || this.owed > 0 || this.inKey) return;
      clearCaches();
      withBuiltIns(() => this.conclude());
    };
    for (const type of ["input", "keyup"]) {
      addEventListener(type, afterPage);
      this.cleanups.push(() => removeEventListener(type, afterPage));
    }
  }

  protected on(event: Event, hit: Element): void {
    if (event.type === "change" || event.type === "input") this.committed = event.type === "change" ? hit : null;
    if (event.type === "input" && this.field && holds(this.field, hit)) this.noteEntry(this.field);
    if (!KEY_EVENTS.has(event.type)) return;
    if (this.state === "missed" || this.state === "broken") swallow(event);
    else if (event.type === "keyup") this.inKey = false;
    else if (event.type === "keypress") return;
    else if (this.state === "armed" && this.args.lastKeyOnly && !this.enterAllButLast(event)) swallow(event);
    else if (this.steer(event, hit)) this.count(event);
  }

  /** Returns whether the last key is to follow. */
  private enterAllButLast(event: Event): boolean {
    const field = this.usable();
    const characters = [...this.args.text];
    if (!field || isEditor(field) || characters.length < 2 || event.type !== "keydown") return true;
    if (samplesOf(characters).some((key) => isRefused(field, key))) {
      this.report("missed", { ending: "keysOnly" });
      return false;
    }
    this.apply({ guard: this.id, text: characters.slice(0, -1).join("") });
    clearCaches();
    return this.state === "begun";
  }

  private count({ type, key = "", ctrlKey, metaKey, data }: Partial<KeyboardEvent & InputEvent>) {
    if (type === "keydown" && !ctrlKey && !metaKey && (lengthOf(key) === 1 || /^(Enter|Backspace)$/.test(key))) {
      this.inKey = true;
      this.owed--;
      // A last Enter may send the form, and the document with it.
      if (key === "Enter" && this.field) this.noteEntry(this.field);
    } else if (type === "beforeinput" && !this.inKey) this.owed -= lengthOf(data ?? "");
  }

  private noteEntry(field: Element) {
    if (this.owed <= 0) this.report("begun", { entered: heldText(field) });
  }

  /** The field that the next text must go to, with the focus and the caret in place. Null if there is none. */
  private prepare(): Element | null {
    const first = this.state === "armed";
    const find = () => (first ? this.usable() : this.tracker.replacement());
    let field = find();
    // One-time-code boxes pass the focus on by design.
    if (this.field && this.args.follow && dom(this.field).isConnected) return focusedElement();
    if (!field || this.state === "missed") return null;
    const moved = !hasFocus(field) || (!first && field !== this.field);
    if (!hasFocus(field)) {
      focus(field);
      // The page may answer the focus by making this element another row's.
      field = find();
    }
    if (!field || !hasFocus(field)) return null;
    if (moved || (first ? !isEditable(field) : this.hasLostCaret(field))) placeCaret(field, first && this.args.replace);
    this.field = field;
    this.details.disturbed ||= moved;
    if (first) {
      this.tracker.hold(field);
      this.report("begun");
    }
    return field;
  }

  /** A page that only formats its text leaves the caret behind the last character. */
  private hasLostCaret({ selectionEnd, value }: Partial<HTMLInputElement>) {
    return selectionEnd === 0 && !!value && this.args.text.startsWith(value);
  }

  private lose() {
    this.report(this.state === "armed" ? "missed" : "broken", { ending: "gone" });
  }

  /** Returns whether the event goes to the field. */
  private steer(event: Event, hit: Element): boolean {
    const field = this.prepare();
    if (!field) {
      swallow(event);
      this.lose();
    } else if (!holds(field, hit) && !(isEditable(field) && isEditable(hit) && holds(hit, field))) {
      // The text itself follows the focus, so only the event has to be taken to the field.
      stop(event);
      if (!replay(field, event.type, event)) event.preventDefault();
    }
    return field !== null;
  }

  /** Enters text where the transport cannot. */
  protected override apply({ text = "", paste: asPaste }: ApplyArgs): void {
    const field = this.state === "broken" ? null : this.prepare();
    if (!field) {
      this.lose();
      return;
    }
    this.owed -= lengthOf(text);
    // An editable element that takes no paste has had the text inserted already.
    if (asPaste && (paste(text) || !isDrawnEditor(field))) return;
    if (replay(field, "beforeinput", { inputType: "insertText", data: text }))
      act(() => document.execCommand("insertText", false, text));
  }

  override conclude(): boolean {
    if (this.state !== "begun") return false;
    const field = this.tracker.replacement();
    this.report("done", {
      value: field ? heldText(field) : undefined,
      deferred: hasDeferred(),
      disturbed: this.details.disturbed || field !== this.field,
    });
    return false;
  }

  commit(): boolean {
    const field = this.tracker.pinned ? this.tracker.replacement() : this.tracker.current();
    if (!field) return false;
    const note = () => {
      this.committed = field;
    };
    field.addEventListener("change", note, true);
    // Leaving the field fires the browser's own change, and none is then left for a later blur.
    act(() => html(field).blur?.());
    field.removeEventListener("change", note, true);
    if (this.committed !== field) fire(field, "change");
    return true;
  }
}
