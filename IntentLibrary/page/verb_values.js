// Controls whose value is set rather than typed: dates, ranges, selects and file inputs.

function fieldValue(element) {
  if (typeof element.value === "string" && element.localName !== "button") return element.value;
  if (/^(progress|meter)$/.test(element.localName)) return String(element.value);
  if (!element.isContentEditable) return element.getAttribute("aria-valuenow") ?? shownText(element);
  // An editor keeps a line break in an empty paragraph, and writes edge and double spaces as no-break ones.
  return element.innerText.replace(/\n$/, "").replaceAll("\u00a0", " ");
}

function shownText(element) {
  if (/^(input|textarea)$/.test(element.localName)) return element.value;
  const composed = element.shadowRoot || element.querySelector("slot") || element.innerText === undefined;
  const text = composed ? textOf(element, (node) => !isRendered(node)) : element.innerText;
  return text.replace(/[\u00a0\u202f]/g, " ").trim();
}

/** Past the setter that a framework puts on the element, so that it sees the event as a change. */
function setValue(input, value) {
  const type = input.localName === "textarea" ? HTMLTextAreaElement : HTMLInputElement;
  Object.getOwnPropertyDescriptor(type.prototype, "value").set.call(input, value);
}

function fire(element, ...types) {
  for (const type of types)
    asPage(() => element.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" })));
}

/** What the input would make of `value`, without touching it. */
function sanitized(input, value) {
  const twin = input.cloneNode();
  twin.value = value;
  return twin.value;
}

function optionOf(option) {
  const native = option.localName === "option";
  const label = tidy(native ? option.label : nameOf(option));
  const value = native ? option.value : (option.dataset.value ?? option.getAttribute("value") ?? label);
  const selected = (stateOf(option, "selected") ?? stateOf(option, "checked")) === "true";
  return {
    label,
    value,
    disabled: native ? option.matches(":disabled, [hidden]") : whyDisabled(option) !== null,
    selected,
  };
}

/** The options that an ARIA combobox or list box shows now. `ids` name its popups, if it has told them. */
function optionsOf(ids) {
  const lists = ids.flatMap((id) => byAttribute(document, "id", id));
  const own = ownList?.deref();
  const scopes = lists.length ? lists : own?.isConnected ? [own] : [document];
  const selector = "[role=option], [role=menuitem], [role=menuitemradio], [role=treeitem]";
  return scopes.flatMap((scope) => selectAll(scope, scope === document ? "[role=option]" : selector)).filter(isShown);
}

// A list box that is its own popup.
let ownList = null;

function choicesOf(element) {
  if (element.localName === "select")
    return { options: [...element.options].map(optionOf), multiple: element.multiple };
  const isList = roleOf(element) === "listbox";
  ownList = isList ? new WeakRef(element) : null;
  const owner = ["aria-controls", "aria-owns"].flatMap((name) => element.getAttribute(name)?.split(/\s+/) ?? []);
  const open = isList || element.getAttribute("aria-expanded") === "true";
  const options = open || owner.length || !element.hasAttribute("aria-expanded") ? optionsOf(isList ? [] : owner) : [];
  return {
    options: options.map(optionOf),
    owner: isList ? [] : owner,
    open: open || (options.length > 0 && owner.length > 0),
    multiple: options[0]?.closest("[aria-multiselectable=true]") != null,
    shows:
      textOf(
        closest(element, (node) => !isField(node) && textOf(node) !== "") ?? element,
        (node) => roleOf(node) === "listbox",
      ) + fieldValue(element),
    editable: isField(element) && !isReadOnly(element),
  };
}

function setOptions(select, indexes) {
  [...select.options].forEach((option, index) => {
    option.selected = indexes.includes(index);
  });
}

const selectedIndexes = (select) => [...select.selectedOptions].map((option) => option.index);

function setFiles(input, files) {
  const transfer = new DataTransfer();
  for (const { name, type, base64 } of files) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    transfer.items.add(new File([bytes], name, { type }));
  }
  input.files = transfer.files;
}

/** Sets a value, or judges one that a backend sets. That tells the page afterwards, so a wrong one is taken back. */
class ValueGuard extends TargetGuard {
  readsBack = true;

  holdTo(path) {
    super.holdTo(path);
    this.scripted = true;
    this.before = new Map(selectAll(document, "select").map((select) => [select, selectedIndexes(select)]));
    // A change event does not leave its shadow root.
    listen(this.element.getRootNode());
  }

  /** The control, if it still offers the wanted options in their places. */
  usable() {
    const control = super.usable();
    const { indexes = [], labels } = this.options;
    const offers = (index, at) => control.options?.[index] && optionOf(control.options[index]).label === labels[at];
    return control && indexes.every(offers) ? control : null;
  }

  apply(files) {
    const control = this.usable();
    if (!control) {
      if (this.state === "armed") this.report("missed");
      return;
    }
    this.tracker.pin(control);
    this.done();
    if (files) setFiles(control, files);
    else {
      focus(control);
      if (this.options.indexes) setOptions(control, this.options.indexes);
      else setValue(control, this.options.text);
    }
    fire(control, "input", "change");
  }

  on(event, hit) {
    if (!this.scripted || !/^(input|change)$/.test(event.type) || !(hit.localName === "select" || hit.type === "file"))
      return;
    if (hit === this.usable()) {
      this.tracker.pin(hit);
      this.done();
      if (event.type === "change") fire(hit, "input");
      return;
    }
    this.miss(event);
    if (hit.type === "file") hit.value = "";
    else
      setOptions(
        hit,
        this.before.get(hit) ?? [...hit.options].filter((one) => one.defaultSelected).map((one) => one.index),
      );
  }
}
