// Runs in Browser's Node process. It carries the library's requests to a Playwright page and its CDP sessions.
const { randomBytes, timingSafeEqual } = require("node:crypto");
const { createServer } = require("node:net");
const { directLine } = require("./private.js");

const EVENTS = new Set(
  `Inspector.targetCrashed Network.requestWillBeSent Network.responseReceived Network.loadingFinished
  Network.loadingFailed Page.javascriptDialogOpening Page.javascriptDialogClosed Page.frameRequestedNavigation
  Page.frameStartedNavigating Page.frameNavigated Page.frameStoppedLoading Page.frameDetached
  Page.navigatedWithinDocument Runtime.bindingCalled Runtime.consoleAPICalled Runtime.exceptionThrown`.split(/\s+/),
);
// Several Robot processes can share one Node process. Each has a relay, known by its token.
const relays = new Map();
// A page takes one binding of a name, so the sessions on it share the preloaded runtime.
const preloads = new WeakMap();

class Relay {
  token = randomBytes(32).toString("hex");
  sessions = new Map();
  pages = new WeakMap();
  outbox = [];
  serial = 0;
  wake = () => {};

  listen() {
    this.server = createServer({ noDelay: true }, (socket) => this.admit(socket)).unref();
    return new Promise((resolve) => this.server.listen(0, "127.0.0.1", () => resolve(this.server.address().port)));
  }

  admit(socket) {
    const expected = Buffer.from(`${this.token}\n`);
    socket.on("error", () => {}).setTimeout(2000, () => socket.destroy());
    socket.once("data", (offered) => {
      if (this.socket || offered.length !== expected.length || !timingSafeEqual(offered, expected)) {
        socket.destroy();
        return;
      }
      this.socket = socket.setTimeout(0).setEncoding("utf8").unref();
      this.server.close();
      let partial = "";
      socket.on("close", () => this.close()).write("ready\n");
      socket.on("data", (text) => {
        const lines = (partial + text).split("\n");
        partial = lines.pop();
        for (const line of lines) this.receive(JSON.parse(line));
      });
    });
  }

  send(message) {
    if (this.socket) this.socket.write(`${JSON.stringify(message)}\n`);
    else this.wake(this.outbox.push(message));
  }

  receive(messages) {
    for (const { id, sessionId, method, params } of messages) {
      this.answer(this.sessions.get(sessionId), method, params).then(
        (result) => this.send({ id, result }),
        (error) => this.send({ id, error: { message: String(error.message) } }),
      );
    }
  }

  async answer(session, method, params) {
    if (!session) throw new Error("The session has ended.");
    if (method === "Target.attachToTarget") return this.attachFrame(session.page, params.targetId);
    if (method.startsWith("Intent.")) return session[method.slice("Intent.".length)](params);
    return session.send(method, params);
  }

  async attachPage(page, wantCdp) {
    if (!this.pages.has(page)) {
      // Only Chromium has CDP.
      const cdp = wantCdp
        ? await page
            .context()
            .newCDPSession(page)
            .catch(() => null)
        : null;
      const session = this.add(page, cdp);
      page.once("close", () => session.end());
      page.once("crash", () => session.emit("Inspector.targetCrashed"));
      this.pages.set(page, { session: session.id, cdp: Boolean(cdp), direct: session.direct });
    }
    return this.pages.get(page);
  }

  async attachFrame(page, frameId) {
    for (const frame of page.frames().slice(1)) {
      // Only a frame in a process of its own has a session.
      const cdp = await page
        .context()
        .newCDPSession(frame)
        .catch(() => null);
      if ((await cdp?.send("Target.getTargetInfo"))?.targetInfo.targetId === frameId) {
        const session = this.add(page, cdp);
        cdp.once("close", () => session.end());
        return { sessionId: session.id };
      }
      cdp?.detach().catch(() => {});
    }
    throw new Error("No such frame.");
  }

  add(page, cdp) {
    const session = new Session(this, `session-${++this.serial}`, page, cdp);
    this.sessions.set(session.id, session);
    return session;
  }

  close() {
    relays.delete(this.token);
    this.server?.close();
    this.socket?.destroy();
    for (const session of this.sessions.values()) {
      session.unwatchDialogs();
      session.limit({});
      session.unload().catch(() => {});
      session.cdp?.detach().catch(() => {});
    }
  }
}

class Session {
  // Counts the requests that go to the page.
  requests = 0;

  constructor(relay, id, page, cdp) {
    Object.assign(this, { relay, id, page, cdp });
    if (!cdp) return;
    const line = directLine(cdp);
    this.direct = line !== null;
    this.send = line?.send ?? cdp.send.bind(cdp);
    (line?.events ?? cdp).on("event", ({ method, params }) => {
      if (EVENTS.has(method)) this.emit(method, params);
    });
  }

  emit(method, params = {}) {
    this.relay.send({ sessionId: this.id, method, params });
  }

  end() {
    this.relay.sessions.delete(this.id);
    this.emit("Target.detachedFromTarget", { sessionId: this.id });
  }

  limit({ ms }) {
    this.page.setDefaultTimeout(ms ?? undefined);
  }

  // With `accept` given, the step's answer stands in for the page's handlers. Without, it only watches.
  watchDialogs({ accept, text }) {
    this.unwatchDialogs();
    const displaced = accept === undefined ? [] : this.page.listeners("dialog");
    const listener = async (dialog) => {
      if (!this.cdp) this.emit("Page.javascriptDialogOpening", { type: dialog.type(), message: dialog.message() });
      if (accept !== undefined || this.page.listenerCount("dialog") === 1) {
        const yes = accept ?? dialog.type() === "beforeunload";
        await (yes ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
      }
      if (!this.cdp) this.emit("Page.javascriptDialogClosed");
    };
    this.page.on("dialog", listener);
    for (const other of displaced) this.page.off("dialog", other);
    this.restore = () => {
      for (const other of displaced) this.page.on("dialog", other);
      this.page.off("dialog", listener);
    };
  }

  unwatchDialogs() {
    this.restore?.();
    this.restore = null;
  }

  async preload({ source }) {
    if (!preloads.has(this.page)) {
      const sessions = new Set();
      const report = (_, payload) => {
        for (const session of sessions) session.emit("Runtime.bindingCalled", { payload });
      };
      const added = Promise.all([this.page.exposeBinding("intentReport", report), this.page.addInitScript(source)]);
      preloads.set(this.page, { sessions, added });
    }
    preloads.get(this.page).sessions.add(this);
    await preloads.get(this.page).added;
  }

  async unload() {
    const { sessions, added } = preloads.get(this.page) ?? {};
    if (!sessions?.delete(this) || sessions.size) return;
    preloads.delete(this.page);
    for (const one of await added) await one.dispose();
  }

  async frameAt(path) {
    this.requests++;
    let frame = this.page.mainFrame();
    for (const element of path) {
      const handle = await frame.evaluateHandle(element);
      frame = await handle.asElement().contentFrame();
      handle.dispose().catch(() => {});
    }
    return frame;
  }

  async evaluate({ path, expression }) {
    return { value: await (await this.frameAt(path)).evaluate(expression) };
  }

  async setFiles({ path, expression, paths }) {
    const input = await (await this.frameAt(path)).evaluateHandle(expression);
    await input.setInputFiles(paths);
    await input.dispose();
  }

  async input({ calls }) {
    const request = ++this.requests;
    for (const [device, method, ...args] of calls) {
      // After another request nobody is waiting for this input any more. Keys must still come up.
      if (request === this.requests || (device === "keyboard" && method === "up"))
        await this.page[device][method](...args);
    }
  }

  async stopLoading() {
    // Chromium runs no script while a navigation is under way.
    const cdp = await this.page
      .context()
      .newCDPSession(this.page)
      .catch(() => null);
    await (cdp ? cdp.send("Page.stopLoading").then(() => cdp.detach()) : this.page.evaluate("stop()"));
  }
}

exports.intentOpen = async function intentOpen(listen) {
  const relay = new Relay();
  relays.set(relay.token, relay);
  return { token: relay.token, port: listen ? await relay.listen() : null };
};

exports.intentAttach = async function intentAttach(page, token, cdp) {
  return page ? relays.get(token).attachPage(page, cdp) : null;
};

exports.intentExchange = async function intentExchange(token, messages, waitMs) {
  const relay = relays.get(token);
  relay.server?.close();
  relay.receive(messages);
  if (!relay.outbox.length && waitMs) {
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, waitMs);
      relay.wake = () => resolve(clearTimeout(timer));
    });
  }
  return relay.outbox.splice(0);
};

exports.intentClose = async function intentClose(token) {
  relays.get(token)?.close();
};
