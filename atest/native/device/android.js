// The app as UiAutomator2 presents it: only the top window, only what is displayed, with bounds cut to that.

import { errors } from "appium/driver.js";
import { takesTouches, travel } from "./layout.js";

const PACKAGE = "com.example.demo";
const SCALE = 3;
const CLASSES = {
  alert: "android.widget.LinearLayout",
  button: "android.widget.Button",
  choice: "android.widget.Spinner",
  field: "android.widget.EditText",
  group: "android.widget.LinearLayout",
  image: "android.widget.ImageView",
  link: "android.widget.TextView",
  list: "androidx.recyclerview.widget.RecyclerView",
  option: "android.widget.CheckedTextView",
  switch: "android.widget.Switch",
  text: "android.widget.TextView",
  title: "android.widget.TextView",
  web: "android.webkit.WebView",
};
const ALERT_IDS = { title: "alertTitle", message: "message", accept: "button1", dismiss: "button2" };
const KEYS = { 62: " ", 66: "Enter", 67: "Backspace" };
const UI_SELECTOR = { text: "text", description: "content-desc", resourceId: "resource-id", className: "class" };

function text(widget) {
  if (widget.kind !== "field") return widget.kind === "alert" ? "" : (widget.text ?? "");
  return (widget.password ? "•".repeat(widget.value.length) : widget.value) || (widget.hint ?? "");
}

function resourceId(widget) {
  const system = widget.kind === "alert" ? "parentPanel" : ALERT_IDS[widget.role];
  return system ? `android:id/${system}` : widget.id && `${PACKAGE}:id/${widget.id}`;
}

function element(app, widget, index = 0) {
  const { x, y, width, height } = rect(widget);
  const isChoice = widget.kind === "choice";
  const children = isChoice ? [{ kind: "text", text: widget.value, shown: widget.shown }] : (widget.children ?? []);
  widget.dropsDown = isChoice;
  return {
    widget,
    tag: CLASSES[widget.kind],
    attributes: {
      index,
      package: PACKAGE,
      class: CLASSES[widget.kind],
      text: text(widget),
      "content-desc": widget.label,
      "resource-id": resourceId(widget),
      checkable: widget.kind === "switch" || widget.kind === "option",
      checked: Boolean(widget.checked),
      clickable: takesTouches(widget) && widget.kind !== "alert",
      enabled: widget.enabled !== false,
      focused: app.focused === widget,
      password: Boolean(widget.password),
      scrollable: isChoice || (widget.kind === "list" && travel(widget) > 0),
      selected: false,
      bounds: `[${x},${y}][${x + width},${y + height}]`,
      displayed: true,
      hint: widget.hint,
      "drawing-order": index + 1,
      "showing-hint": Boolean(widget.hint && !widget.value),
      heading: Boolean(widget.heading),
    },
    children: children.filter((child) => child.shown).map((child, at) => element(app, child, at)),
  };
}

function rect(widget) {
  return Object.fromEntries(Object.entries(widget.shown).map(([side, size]) => [side, Math.round(size * SCALE)]));
}

export const android = {
  scale: SCALE,
  strategies: ["xpath", "id", "accessibility id", "class name", "-android uiautomator"],
  rect,
  text,

  tree(app) {
    const attributes = { index: 0, class: "hierarchy", rotation: 0, width: 1080, height: 1920 };
    return { tag: "hierarchy", attributes, children: [element(app, app.windows.at(-1))] };
  },

  source: (xml) => `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\n${xml}`,

  /** The attributes that a selector asks for. */
  wanted(strategy, selector) {
    if (strategy === "id") return { "resource-id": selector.includes(":id/") ? selector : `${PACKAGE}:id/${selector}` };
    if (strategy === "accessibility id") return { "content-desc": selector };
    if (strategy === "class name") return { class: selector };
    const calls = [...selector.matchAll(/\.(\w+)\("(.*?)"\)/g)];
    if (!calls.length) throw new errors.InvalidSelectorError(`Could not parse selector expression ${selector}`);
    return Object.fromEntries(calls.map(([, method, value]) => [UI_SELECTOR[method], value]));
  },

  // The driver sets the text at once, after what the field reports: for a password, its bullets.
  sendKeys(app, widget, keys) {
    if (widget.kind !== "field") throw new errors.InvalidElementStateError(`Cannot set the element to '${keys}'.`);
    const submits = keys.endsWith("\\n");
    app.write(widget, (widget.value && text(widget)) + (submits ? keys.replaceAll("\\n", "") : keys));
    if (submits) widget.onEnter?.();
  },

  scripts: {
    "mobile: doubleClickGesture": (app, { x, y }) => app.doubleTap({ x: x / SCALE, y: y / SCALE }),
    "mobile: pressKey"(app, { keycode, metastate }) {
      const letter = keycode >= 29 && keycode <= 54 && String.fromCharCode(keycode + (metastate === 1 ? 36 : 68));
      const key = metastate > 1 ? undefined : letter || KEYS[keycode];
      if (key) app.press(key);
      else app.saw(`key:${keycode}:${metastate ?? 0}`);
    },
  },
};
