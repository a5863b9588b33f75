// The Appium commands of a simulated device. Scripts that start with "simulator:" exist for the tests alone.

import { DOMImplementation, XMLSerializer } from "@xmldom/xmldom";
import { BaseDriver, errors } from "appium/driver.js";
import xpath from "xpath";
import { android } from "./android.js";
import { App } from "./app.js";
import { ios } from "./ios.js";
import { centre, walk } from "./layout.js";
import { SCREENS } from "./screens.js";
import { openWebview } from "./webview.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const NATIVE = "NATIVE_APP";
const WEBVIEW = "WEBVIEW_demo";
const ONE_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

export class SimulatedDriver extends BaseDriver {
  desiredCapConstraints = { webview: { isObject: true } };
  app = new App("login");
  context = NATIVE;
  handles = [];
  requests = [];
  disturbance = null;

  async createSession(...args) {
    const session = await super.createSession(...args);
    this.platform = this.caps.platformName.toLowerCase() === "ios" ? ios : android;
    this.locatorStrategies = this.platform.strategies;
    return session;
  }

  async deleteSession(...args) {
    await this.webview?.deleteSession();
    await super.deleteSession(...args);
  }

  async executeCommand(command, ...args) {
    this.requests.push(command);
    const { before, how } = this.disturbance ?? {};
    if (before === command && this.disturbance.times-- > 0) {
      if (how.endsWith(" after")) await super.executeCommand(command, ...args);
      if (how.startsWith("fail")) throw new errors.UnknownError("socket hang up");
      if (how === "stale after") throw new errors.StaleElementReferenceError();
      if (how.startsWith("hang")) await new Promise(() => {});
      if (how === "crash") process.exit(1);
      this.app.disturb(how);
    }
    return await super.executeCommand(command, ...args);
  }

  async execute(script, [options]) {
    if (script === "simulator: requests") return this.requests.splice(0).slice(0, -1);
    if (script === "simulator: events") return this.app.events.text.split("|").slice(1);
    if (script === "simulator: disturb") this.disturbance = options;
    else if (script === "simulator: show") this.app.showDescribed(options.widgets);
    else if (this.platform.scripts[script]) this.platform.scripts[script](this.app, options);
    else throw new errors.UnknownCommandError(`Unknown mobile command "${script}".`);
  }

  async setUrl(url) {
    const { protocol, host } = new URL(url);
    if (protocol !== "demo:" || !SCREENS[host]) throw new errors.UnknownError(`No app can open ${url}`);
    this.app = new App(host);
    this.disturbance = null;
  }

  async getScreenshot() {
    return ONE_PIXEL;
  }

  async back() {
    this.app.popup = null;
  }

  // Elements

  async getPageSource() {
    return this.platform.source(new XMLSerializer().serializeToString(this.#document()));
  }

  async findElOrEls(strategy, selector, many) {
    const wanted = strategy === "xpath" ? {} : this.platform.wanted(strategy, selector);
    const found = xpath
      .select(strategy === "xpath" ? selector : "//*", this.#document())
      .filter((node) => Object.entries(wanted).every(([name, value]) => node.getAttribute(name) === value))
      .map((node) => this.#handle(node));
    if (!many && !found.length) throw new errors.NoSuchElementError();
    return many ? found : found[0];
  }

  async active() {
    if (!this.app.focused) throw new errors.NoSuchElementError();
    return this.#handle({ widget: this.app.focused });
  }

  async getText(id) {
    return this.platform.text(this.#widget(id));
  }

  async getAttribute(name, id) {
    return this.#held(id).getAttribute(name);
  }

  async getElementRect(id) {
    return this.platform.rect(this.#widget(id));
  }

  async elementEnabled(id) {
    return this.#widget(id).enabled !== false;
  }

  async elementDisplayed(id) {
    return Boolean(this.#widget(id).shown);
  }

  // As on a device, whatever lies over the centre gets the tap.
  async click(id) {
    const widget = this.#widget(id);
    this.app.tap(centre(widget.shown ?? widget.box));
  }

  async clear(id) {
    this.app.write(this.#widget(id), "");
  }

  async setValue(keys, id) {
    this.platform.sendKeys(this.app, this.#widget(id), [keys].flat().join(""));
  }

  async performActions([finger]) {
    if (finger.parameters?.pointerType !== "touch") throw new errors.InvalidArgumentError("Only touch is supported.");
    let at, from;
    let held = 0;
    for (const { type, x, y, duration } of finger.actions) {
      if (type === "pointerMove") at = { x: x / this.platform.scale, y: y / this.platform.scale };
      if (type === "pointerDown") from = at;
      if (type === "pause" && at === from) held += duration;
      if (type === "pointerUp") this.app.stroke(from, at, held);
    }
  }

  // Alerts

  async getAlertText() {
    const lines = this.#alert().filter((widget) => widget.kind === "text");
    return lines.map((line) => line.text).join("\n");
  }

  async setAlertText(keys) {
    if (this.platform === android) throw new errors.NotYetImplementedError();
    const field = this.#alert().find((widget) => widget.kind === "field");
    if (!field) throw new errors.UnsupportedOperationError("The alert has no input field.");
    this.app.write(field, [keys].flat().join(""));
  }

  async postAcceptAlert() {
    this.#alert()
      .findLast((widget) => widget.onTap)
      .onTap();
  }

  async postDismissAlert() {
    this.#alert()
      .find((widget) => widget.onTap)
      .onTap();
  }

  // Contexts

  async getCurrentContext() {
    return this.context;
  }

  async getContexts() {
    return this.#web() ? [NATIVE, WEBVIEW] : [NATIVE];
  }

  async setContext(name) {
    if (!(await this.getContexts()).includes(name)) throw new errors.NoSuchContextError();
    if (name === WEBVIEW) this.webview ??= await openWebview(this.caps.webview, this.#web().html);
    this.context = name;
  }

  canProxy() {
    return true;
  }

  proxyActive() {
    return this.context === WEBVIEW;
  }

  getProxyAvoidList() {
    return ["GET", "POST"].map((method) => [method, /^\/session\/[^/]+\/(appium|context)/]);
  }

  proxyReqRes(request, response) {
    return this.webview.proxyReqRes(request, response);
  }

  #web() {
    return this.app.widgets.find((widget) => widget.kind === "web");
  }

  #alert() {
    if (this.app.popup?.kind !== "alert") throw new errors.NoAlertOpenError();
    return [...walk(this.app.popup)];
  }

  #handle(node) {
    return { [ELEMENT]: String(this.handles.push(node) - 1) };
  }

  #held(id) {
    if (!this.app.widgets.includes(this.handles[id].widget)) throw new errors.StaleElementReferenceError();
    return this.handles[id];
  }

  #widget(id) {
    return this.#held(id).widget;
  }

  #document() {
    const document = new DOMImplementation().createDocument(null, null);
    const add = (parent, { tag, attributes, children, widget }) => {
      const node = parent.appendChild(document.createElement(tag));
      node.widget = widget;
      for (const [name, value] of Object.entries(attributes)) {
        if (value !== undefined) node.setAttribute(name, String(value));
      }
      for (const child of children) add(node, child);
    };
    add(document, this.platform.tree(this.app));
    return document;
  }
}
