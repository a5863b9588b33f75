// Builds the page that a trial of atest/promise describes, and notes what its handlers see.
// All state is in sessionStorage, so it outlives a navigation, as that of an app with a server would.

const main = document.querySelector("main");
const itemOf = new WeakMap();
let state = JSON.parse(sessionStorage.promise ?? "null");
let page = state?.page;
let rows = [];
const timers = [];
let leaving = false;

const digits = (text) => text.replace(/\D/g, "");
const MASKS = {
  upper: (text) => text.toUpperCase(),
  thousands: (text) => digits(text) && Number(digits(text)).toLocaleString("en-US"),
  cents: (text) => digits(text) && (digits(text) / 100).toFixed(2),
  digits,
  phone: (text) => digits(text).replace(/^(\d{3})(\d{3})(\d+)$/, "($1) $2-$3"),
  unspaced: (text) => text.replaceAll(" ", ""),
  cut: (text) => text.slice(0, 5),
};

function save() {
  sessionStorage.promise = JSON.stringify(state);
}

function note(kind, item) {
  state.events.push([kind, item, Date.now()]);
  save();
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Each gives what holds the items, and the elements of one item around its name and its control.
const LAYOUTS = {
  named: ["div", (name, slot) => [make("p", {}, name, " ", slot)]],
  deck: ["ul", (name, slot) => [make("li", {}, name, " ", slot)]],
  list: ["ul", (name, slot) => [make("li", {}, name, " ", slot)]],
  table: ["table", (name, slot) => [make("tr", {}, make("td", {}, name), make("td", {}, slot))]],
  cards: ["div", (name, slot) => [make("div", { style: "border:1px solid" }, make("h3", {}, name), slot)]],
  grid: ["div", (name, slot) => [name, slot], "display:grid;grid-template-columns:9em 16em;gap:4px"],
  headings: ["div", (name, slot) => [make("h3", {}, name), make("p", {}, slot)]],
  fieldsets: ["form", (name, slot) => [make("fieldset", {}, make("legend", {}, name), slot)]],
  definitions: ["dl", (name, slot) => [make("dt", {}, name), make("dd", {}, slot)]],
};

const CONTROLS = {
  click: () => make("button", { type: "button" }),
  check: () => make("input", { type: "checkbox" }),
  fill: () => make("input", {}),
  press: () => make("input", {}),
  select: () => make("select", {}, ...["Medium", "Small", "Larger", "Large"].map((size) => new Option(size))),
};
const PRESS_EVENT = { click: "mousedown", check: "mousedown", fill: "input", press: "keydown", select: "change" };

function makeControl() {
  const control = CONTROLS[page.verb]();
  // As in a framework, an element that has been taken out of the page no longer does anything.
  const on = (type, handler) =>
    control.addEventListener(type, () => control.isConnected && handler(itemOf.get(control)));
  const keep = (item, value) => {
    state.values[item] = value;
    save();
  };
  on("mousedown", (item) => note("press", item));
  on("click", (item) => note("click", item));
  if (page.verb === "press") on("keydown", (item) => note("key", item));
  if (page.verb === "check") on("change", (item) => keep(item, control.checked));
  if (page.verb === "select") {
    on("change", (item) => {
      note("change", item);
      keep(item, control.value);
    });
  }
  if (page.verb === "fill") {
    on("input", (item) => {
      note("input", item);
      if (page.mask in MASKS) control.value = MASKS[page.mask](control.value);
      keep(item, control.value);
    });
  }
  if (page.mask === "clamp") {
    on("change", (item) => {
      control.value = Math.min(10, control.value);
      keep(item, control.value);
    });
  }
  on(PRESS_EVENT[page.verb] === "mousedown" ? "mouseover" : "focus", () => trigger("hover", control));
  on(PRESS_EVENT[page.verb], () => trigger("press", control));
  if (page.hazards.some((hazard) => hazard.kind === "popup")) {
    Object.assign(control, { ariaHasPopup: "menu", ariaExpanded: "false" });
  }
  return control;
}

function show(row, item) {
  const { name, slot, control } = row;
  const label = page.layout === "named" ? `${page.label} ${item}` : page.label;
  const value = state.values[item];
  row.item = name.textContent = item;
  itemOf.set(control, item);
  if (page.verb !== "click") control.ariaLabel = label;
  else if (control.textContent !== label) control.textContent = label;
  if (page.verb === "check") control.checked = value ?? false;
  else if (page.verb !== "click") control.value = value ?? (page.verb === "select" ? "Medium" : "");
  if (page.lacking.includes(item)) slot.replaceChildren("Sold out");
  else if (control.parentNode !== slot) slot.replaceChildren(control);
}

function shownItems() {
  return page.layout === "deck" ? state.items.slice(0, 1) : state.items;
}

function draw() {
  const [tag, around, style = ""] = LAYOUTS[page.layout];
  rows = shownItems().map((item) => {
    const row = { name: make("span", {}), slot: make("span", {}), control: makeControl() };
    show(row, item);
    return Object.assign(row, { elements: around(row.name, row.slot) });
  });
  const holder = make(tag, { style, onsubmit: () => false }, ...rows.flatMap((row) => row.elements));
  main.replaceChildren(holder);
}

// The elements stay where they are, and stand for other items.
function recycle() {
  const items = shownItems();
  for (const row of rows.splice(items.length)) for (const element of row.elements) element.remove();
  for (const [position, row] of rows.entries()) show(row, items[position]);
}

// A deck keeps its order: with another item on top, the step would name that one.
function rotate() {
  if (page.layout !== "deck" && state.items.length) state.items.push(state.items.shift());
}

function drop(control) {
  state.items = state.items.filter((item) => item !== itemOf.get(control));
}

function cover(name, properties = {}) {
  const style = "position:fixed;inset:0;background:#0003";
  const element = make("div", { className: "cover", style, ...properties }, name);
  element.onmousedown = () => note("press", name);
  element.onclick = () => note("click", name);
  document.body.append(element);
  return element;
}

function uncover() {
  for (const element of document.querySelectorAll(".cover")) element.remove();
}

function go(hazard) {
  leaving = true;
  location.assign(`?ms=${hazard.lasts_ms}&at=${Date.now()}`);
}

const HAZARDS = {
  replace: draw,
  shuffle() {
    rotate();
    rows.sort((one, other) => state.items.indexOf(one.item) - state.items.indexOf(other.item));
    main.firstChild.append(...rows.flatMap((row) => row.elements));
  },
  recycle() {
    rotate();
    recycle();
  },
  reload() {
    leaving = true;
    location.reload();
  },
  redirect: go,
  leave(hazard) {
    state.left = true;
    go(hazard);
  },
  busy(hazard) {
    for (const end = Date.now() + hazard.lasts_ms; Date.now() < end; );
    note("idle", hazard.trigger);
  },
  overlay(hazard) {
    const overlay = cover("Offer");
    if (hazard.lasts_ms) setTimeout(() => overlay.remove(), hazard.lasts_ms);
  },
  remove(_, control) {
    drop(control);
    draw();
  },
  next(_, control) {
    drop(control);
    recycle();
  },
  disable(_, control) {
    control.disabled = true;
  },
  popup(_, control) {
    control.ariaExpanded = "true";
    cover("Menu", { role: "menu" });
  },
  // In Chromium, no driver can close a dialog that opens while a navigation commits, so the notes could not be read.
  alert: () => leaving || alert("Are you sure?"),
};

// Returns whether the hazard is still to fire again.
function fire(hazard, control) {
  const position = page.hazards.indexOf(hazard);
  const fired = state.fired[position] ?? 0;
  if (state.over || fired >= hazard.times) return false;
  state.fired[position] = fired + 1;
  // A timer that re-renders would flood the notes.
  if (hazard.times < 10) note(hazard.kind, hazard.trigger);
  HAZARDS[hazard.kind](hazard, control);
  save();
  return true;
}

function trigger(name, control) {
  for (const hazard of page.hazards) if (hazard.trigger === name) fire(hazard, control);
}

function open() {
  if (state.left) {
    cover("Another page");
    return;
  }
  draw();
  for (const hazard of page.hazards.filter((each) => each.trigger === "timer")) {
    const again = () => timers.push(setTimeout(() => !leaving && fire(hazard) && again(), hazard.every_ms));
    again();
  }
}

window.start = (trial) => {
  timers.splice(0).forEach(clearTimeout);
  // Before the notes begin, since a field that is taken away may report a change.
  main.replaceChildren();
  uncover();
  page = trial;
  state = { page, items: page.items, events: [], values: {}, fired: {} };
  save();
  open();
  return true;
};

// Ends the hazards, and takes away all that could keep input from landing.
window.report = () => {
  state.over = true;
  save();
  timers.splice(0).forEach(clearTimeout);
  if (!state.left) uncover();
  for (const row of rows) row.control.disabled = false;
  return leaving ? null : JSON.stringify(state);
};

if (state) open();
