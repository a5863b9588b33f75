// The app as XCUITest presents it: every window, hidden and off-screen elements too, with whole frames.

import { errors } from "appium/driver.js";
import { DISPLAY } from "./layout.js";

const TYPES = {
  alert: "Alert",
  button: "Button",
  choice: "PickerWheel",
  field: "TextField",
  group: "Other",
  image: "Image",
  link: "Link",
  list: "Table",
  switch: "Switch",
  text: "StaticText",
  title: "NavigationBar",
  web: "WebView",
};
const KEYS = { "\n": "Enter", "\b": "Backspace" };

function value(widget) {
  if (widget.kind === "switch") return widget.checked ? "1" : "0";
  if (widget.kind === "text") return widget.text;
  return (widget.password ? "•".repeat(widget.value.length) : widget.value) || widget.hint;
}

function frame(type, box, visible, attributes, children = [], widget = undefined) {
  const tag = `XCUIElementType${type}`;
  return { widget, tag, attributes: { type: tag, enabled: true, ...attributes, visible, ...box }, children };
}

function element(app, widget, inList, behindAlert) {
  const { kind, box } = widget;
  const visible = Boolean(widget.shown) && !behindAlert;
  const isCell = kind === "group" && (inList || widget.onTap);
  const type = isCell
    ? "Cell"
    : widget.password
      ? "SecureTextField"
      : widget.across && kind === "list"
        ? "ScrollView"
        : TYPES[kind];
  const label = widget.label ?? widget.text;
  const attributes = {
    value: value(widget),
    name: widget.id ?? label,
    label,
    enabled: widget.enabled !== false,
    placeholderValue: widget.hint,
    traits: widget.heading ? "Header" : undefined,
  };
  if (kind === "choice") {
    const wheel = frame(type, box, visible, { value: widget.value }, [], widget);
    return frame("Picker", box, visible, { name: widget.id, label }, [wheel]);
  }
  // Buttons and bars repeat their title in a child.
  const title = (kind === "button" || kind === "title") && widget.text;
  const children = title
    ? [frame("StaticText", box, visible, { value: title, name: title, label: title }, [], widget)]
    : (widget.children ?? []).map((child) => element(app, child, kind === "list", behindAlert));
  return frame(type, box, visible, attributes, children, widget);
}

function predicate(source) {
  const tests = [...source.matchAll(/(\w+) ==? ["'](.*?)["']/g)];
  if (!tests.length) throw new errors.InvalidSelectorError(`Unable to parse the format string "${source}"`);
  return Object.fromEntries(tests.map(([, name, wanted]) => [name, wanted]));
}

export const ios = {
  scale: 1,
  strategies: ["xpath", "id", "name", "accessibility id", "class name", "-ios predicate string", "-ios class chain"],
  rect: (widget) => widget.box,
  text: (widget) => value(widget) ?? widget.label ?? widget.text ?? "",

  tree(app) {
    const windows = app.windows.map((window) => {
      const content = element(app, window, false, Boolean(app.popup) && window !== app.popup);
      return frame("Window", DISPLAY, true, {}, [content]);
    });
    return frame("Application", DISPLAY, true, { name: "Demo", label: "Demo" }, windows);
  },

  // The wrapper is in the page source only. XPath on the device does not see it.
  source: (xml) => `<?xml version="1.0" encoding="UTF-8"?><AppiumAUT>${xml}</AppiumAUT>`,

  /** The attributes that a selector asks for. */
  wanted(strategy, selector) {
    if (strategy === "class name") return { type: selector };
    if (strategy === "-ios predicate string") return predicate(selector);
    if (strategy === "-ios class chain") return { type: selector.match(/XCUI\w+/)?.[0], ...predicate(selector) };
    return { name: selector };
  },

  // The driver turns a wheel to the value. Anywhere else it gives focus and types.
  sendKeys(app, widget, keys) {
    if (widget.kind === "choice") {
      if (widget.options.includes(keys)) app.choose(widget, keys);
      return;
    }
    if (widget.kind !== "field") throw new errors.InvalidElementStateError("The element has no keyboard focus.");
    app.focused = widget;
    for (const key of keys) app.press(KEYS[key] ?? key);
  },

  scripts: {
    "mobile: doubleTap": (app, point) => app.doubleTap(point),
  },
};
