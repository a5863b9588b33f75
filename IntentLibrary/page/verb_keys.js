// Keys and text: each goes to the target, wherever the page has moved the focus.

const hasFocus = (element) =>
  holds(element, focusedElement()) || (element.isContentEditable && holds(focusedElement(), element));

function focus(element) {
  const host = closest(element, (node) => !parentOf(node)?.isContentEditable && node.isContentEditable);
  const focusable = host ?? element.control ?? element;
  asPage(() => focusable.focus({ preventScroll: true }));
  if (!hasFocus(element) && !isField(element))
    asPage(() => closest(element, isControl)?.focus({ preventScroll: true }));
}

function placeCaret(field, replace) {
  if (field.isContentEditable) {
    const selection = getSelection();
    selection.selectAllChildren(field);
    if (!replace) selection.collapseToEnd();
  } else if (replace) field.select();
  else if (field.selectionStart !== null) field.setSelectionRange(field.value.length, field.value.length);
  else {
    // Email and number inputs have no selection API. Setting the value moves their caret to the end.
    const { value } = field;
    setValue(field, "");
    setValue(field, value);
  }
}

class KeyGuard extends TargetGuard {
  on(event, hit) {
    if (!KEY_EVENTS.has(event.type)) return;
    if (event.type !== "keydown" && this.state !== "missed") return;
    const element = this.usable();
    const anywhere = this.tracker.query.parts[0].kind === "focus";
    // The focus may be in the element, or on the control that the element is the text of.
    const aimed = element && (holds(element, hit) || (isControl(hit) && holds(hit, element)));
    if (!anywhere && !aimed) this.miss(event);
    else if (this.options.modifiers-- <= 0) this.done();
  }
}

class TypingGuard extends TargetGuard {
  readsBack = true;
  changes = 0;

  /** Listens after the page as well, to give the verdict as soon as the page has had the whole text. */
  arm(...args) {
    const afterPage = (event) => {
      const last = event.isTrusted && event.type === (this.keyed ? "keyup" : "input");
      if (!last || !this.details.typed || this.options.text.endsWith("\n")) return;
      lookAgain();
      withBuiltIns(() => this.conclude());
    };
    for (const type of ["input", "keyup"]) {
      addEventListener(type, afterPage);
      this.cleanups.push(() => removeEventListener(type, afterPage));
    }
    return super.arm(...args);
  }

  on(event, hit) {
    if (event.type === "change" && hit === this.field) this.changes++;
    if (event.type === "input" && this.field && holds(this.field, hit)) this.noteProgress();
    if (!KEY_EVENTS.has(event.type)) return;
    this.keyed ||= event.type === "keydown";
    if (/^(missed|broken)$/.test(this.state)) swallow(event);
    else if (event.type === "keydown" || event.type === "beforeinput") this.steer(event, hit);
  }

  noteProgress() {
    if (!this.details.typed && fieldValue(this.field) === this.options.expected) this.report("begun", { typed: true });
  }

  /** The field that the next text must go to, with the focus and the caret in place. Null if there is none. */
  prepare() {
    const first = this.state === "armed";
    const field = first ? this.usable() : this.tracker.heir();
    // One-time-code boxes pass the focus on by design.
    if (!first && this.options.follow && this.field.isConnected) return focusedElement();
    if (!field) return null;
    const moved = !hasFocus(field) || (!first && field !== this.field);
    if (!hasFocus(field)) focus(field);
    if (!hasFocus(field)) return null;
    if (moved || (first && !field.isContentEditable)) placeCaret(field, first && this.options.replace);
    // A page that only formats its text leaves the caret behind the last character.
    else if (
      !first &&
      field.selectionStart === 0 &&
      field.selectionEnd === 0 &&
      field.value &&
      this.options.expected.startsWith(field.value)
    )
      placeCaret(field, false);
    if (first) this.tracker.pin(field);
    this.field = field;
    this.state = "begun";
    this.details.disturbed ||= moved;
    return field;
  }

  steer(event, hit) {
    const field = this.prepare();
    if (!field) {
      this.miss(event);
      if (this.state === "begun") this.report("broken");
    } else if (!holds(field, hit) && !(field.isContentEditable && hit.isContentEditable && holds(hit, field))) {
      // The text itself follows the focus, so only the event has to be taken to the field.
      stopEvent.call(event);
      if (!replay(field, event.type, event)) event.preventDefault();
    }
  }

  /** Enters text where the transport cannot. */
  insert(text) {
    const field = this.prepare();
    if (!field) this.report(this.state === "armed" ? "missed" : "broken");
    else if (replay(field, "beforeinput", { constructor: InputEvent, inputType: "insertText", data: text })) {
      asPage(() => document.execCommand("insertText", false, text));
    }
  }

  conclude() {
    if (this.state !== "begun") return;
    const holding = this.inspect();
    const { timers, frames } = this.deferrals.check();
    this.done({
      holding,
      deferred: timers || frames,
      disturbed: this.details.disturbed || this.tracker.heir() !== this.field,
    });
  }

  commit() {
    this.tracker.changed();
    const field = this.tracker.pinned ? this.tracker.heir() : this.tracker.current();
    if (!field) return false;
    const count = () => this.changes++;
    field.addEventListener("change", count, true);
    // Leaving the field fires the browser's own change, and none is then left for a later blur.
    asPage(() => field.blur());
    field.removeEventListener("change", count, true);
    if (!this.changes) fire(field, "change");
    return true;
  }
}
