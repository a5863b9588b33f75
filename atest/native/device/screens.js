// The demo app's screens, by the host of their deep link. Each tells `app.saw` what its handlers received.

const text = (words, more) => ({ kind: "text", text: words, ...more });
const group = (children, more) => ({ kind: "group", children, ...more });
const row = (children, more) => group(children, { across: true, ...more });
const list = (children, more) => ({ kind: "list", offset: 0, children, ...more });
const field = (more) => ({ kind: "field", value: "", ...more });
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

function button(app, words, event = words, more = {}) {
  return { kind: "button", text: words, onTap: () => app.saw(event), ...more };
}

function login(app) {
  const user = field({ id: "user", hint: "Username", onEnter: () => app.saw("enter") });
  const password = field({ id: "password", hint: "Password", password: true });
  const onTap = () => {
    app.saw(`login:${user.value}:${[...password.value].length}`);
    app.show("shop");
  };
  return [text("Log in", { heading: true }), user, password, { kind: "button", id: "submit", text: "Log in", onTap }];
}

function shop(app) {
  const product = (name) => row([text(name), button(app, "Add", `add:${name}`, { id: "add" })]);
  return [
    list(["Kettle", "Toaster", "Mixer"].map(product), { id: "products" }),
    button(app, undefined, "cart", { label: "Open cart", id: "cart" }),
    group([text("Delivery"), text("Tomorrow")], { onTap: () => app.saw("delivery") }),
    row([text("Offer"), button(app, "Dismiss"), text("")], { id: "offer", onTap: () => app.saw("offer") }),
    button(app, `Say "it's" \${x}`, "quotes"),
    text("24.00 €", { id: "total" }),
    button(app, "Photo", "tap", { onDoubleTap: () => app.saw("zoom") }),
  ];
}

function flat(app) {
  const line = (name, y) => [
    text(name, { at: { x: 0, y, width: 180, height: 40 } }),
    button(app, "Add", `add:${name}`, { at: { x: 180, y, width: 180, height: 40 } }),
  ];
  return [...line("Kettle", 120), ...line("Toaster", 160)];
}

function form(app) {
  const toggle = (more) => ({ kind: "switch", checked: false, ...more });
  const countries = ["Austria", "Belgium", "Croatia", "Denmark", "Estonia", "Finland", "Greece", "Hungary"];
  return [
    text("Nickname"),
    field({ id: "nickname" }),
    field({ id: "city", hint: "City", value: "Oslo" }),
    field({ id: "code", hint: "Code", format: (value) => value.slice(0, 4) }),
    field({ id: "phone", hint: "Phone", format: (value) => value.replace(/^(\d{3})(\d)/, "$1-$2") }),
    field({ hint: "Account", enabled: false }),
    row([text("Newsletter"), toggle({ id: "newsletter" })]),
    toggle({ id: "roaming", label: "Roaming", stuck: true }),
    { kind: "choice", id: "country", label: "Country", options: countries, value: "Austria" },
    button(app, "Save"),
  ];
}

function states(app) {
  const late = button(app, "Continue", "Continue", { enabled: false });
  const done = text("Upload finished", { hidden: true });
  const busy = text("Uploading");
  const finish = () => {
    late.enabled = true;
    done.hidden = false;
    busy.hidden = true;
  };
  return [
    button(app, "Pay now"),
    button(app, "Half"),
    button(app, "Archive", "Archive", { enabled: false }),
    button(app, "Help", "hidden help", { hidden: true }),
    button(app, "Help"),
    button(app, "Restore", "Restore", { hidden: true }),
    button(app, "Start", "Start", { onTap: () => app.later(finish) }),
    late,
    busy,
    done,
    button(app, "Accept cookies", "cookies", { at: { x: 0, y: 80, width: 360, height: 40 } }),
    button(app, "Chat", "Chat", { at: { x: 100, y: 120, width: 260, height: 40 } }),
  ];
}

function long(app) {
  const order = (n) =>
    group([text(`Order ${n}`), button(app, "Open", `open:${n}`)], { onSwipe: () => app.saw(`delete:${n}`) });
  const cards = numbered(8, (n) => button(app, `Card ${n}`));
  return [
    list(cards, { id: "cards", across: true }),
    list(numbered(20, order), { id: "orders", height: 520 }),
    button(app, "Undo", "Undo", { at: { x: 0, y: 600, width: 360, height: 40 } }),
  ];
}

function board(app) {
  const bin = (name) => button(app, name, name, { onDrop: (task) => app.saw(`drop:${task.text}:${name}`) });
  return [button(app, "Write tests"), row([bin("Doing"), bin("Done")], { height: 200 })];
}

function alerts(app) {
  const ask = (title, message, onAccept, input) => () =>
    app.later(() => app.alert({ title, message, input, onAccept, onDismiss: () => app.saw("dismissed") }));
  const name = field({ hint: "Name" });
  const confirmed = () => {
    app.saw("deleted");
    app.alert({ title: "Deleted", message: "It is gone.", onAccept: () => app.saw("noted") });
  };
  const sync = { kind: "switch", id: "sync", label: "Sync", checked: false, stuck: true };
  sync.onTap = ask("Turn on?", "It uses data.", () => Object.assign(sync, { checked: true }));
  return [
    sync,
    { kind: "button", text: "Delete", onTap: ask("Delete it?", "This is final.", confirmed) },
    { kind: "button", text: "Rename", onTap: ask("Rename", "Enter a name.", () => app.saw(name.value), name) },
    button(app, "Share"),
  ];
}

function hybrid(app) {
  const html = `<title>Terms</title><label>Name <input></label>
    <button onclick="document.querySelector('p').append('Agreed by ' + document.querySelector('input').value)">
    Agree</button><p></p>`;
  return [{ kind: "web", height: 300, html }, button(app, "Close")];
}

export const SCREENS = { login, shop, flat, form, states, long, board, alerts, hybrid };
