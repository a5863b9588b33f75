// Notes what the page's own handlers see, in lists that the tests read from `window.seen` of the top document.
// The lists last through navigation within an origin, until a page is opened with ?fresh.
{
  const query = new URLSearchParams(location.search);
  const store = window === top ? sessionStorage : null;
  window.seen = query.has("fresh") ? {} : JSON.parse(store?.getItem("seen") ?? "{}");
  window.query = query;
  window.$ = (selector) => document.querySelector(selector);

  // Bound now, because one scene replaces the built-ins.
  const serialise = JSON.stringify;
  const save = () => store?.setItem("seen", serialise(seen));
  save();

  window.note = (list, entry) => {
    if (window !== top) return top.postMessage({ list, entry }, "*");
    seen[list] = [...(seen[list] ?? []), String(entry)];
    save();
  };
  addEventListener("message", ({ data }) => data.list && note(data.list, data.entry));

  // Runs `change` that many milliseconds after the test calls `begin()`, so that a slow machine cannot miss the wait.
  const delayed = [];
  window.after = (ms, change) => delayed.push(() => setTimeout(change, ms));
  window.begin = () => {
    for (const start of delayed) start();
  };

  const nameOf = (event) => {
    const path = event.composedPath();
    const named = path.find((node) => node.dataset?.name || node.id || /^(BUTTON|A)$/.test(node.tagName));
    return named ? named.dataset.name || named.id || named.textContent.trim() : path[0].nodeName;
  };
  const content = (field) => (field.isContentEditable ? field.innerText : field.value);
  const lists = { click: "clicks", mousedown: "presses", dblclick: "dblclicks", change: "changes" };
  for (const [type, list] of Object.entries(lists)) {
    document.addEventListener(type, (event) => note(list, nameOf(event)), true);
  }
  document.addEventListener("input", (event) => note(`input:${nameOf(event)}`, content(event.composedPath()[0])));
}
