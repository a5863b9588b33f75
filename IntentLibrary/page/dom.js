// The document as a person sees it: one tree through open shadow roots and slots.

const words = (text) => new Set(text.split(/\s+/));

const DOCUMENT_ID = `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
const NOT_CONTENT = new Set(["script", "style", "noscript", "template", "head", "textarea"]);
const FRAMES = "iframe, frame";

// What is known of the page while it cannot change: during one operation, or one event.
let look = {};
const lookAgain = () => {
  look = {};
};

const serials = new WeakMap();
let lastSerial = 0;

function identityOf(element) {
  if (!serials.has(element)) serials.set(element, `${DOCUMENT_ID}.${++lastSerial}`);
  return serials.get(element);
}

function shadowRoots() {
  if (!look.roots) {
    const roots = [document];
    for (const root of roots) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        if (node.shadowRoot) roots.push(node.shadowRoot);
      }
    }
    look.roots = roots.slice(1);
  }
  return look.roots;
}

/** The parent in the markup, out through shadow roots. */
function ownerOf(node) {
  // In a form, a field's name hides the property.
  const parent = node instanceof HTMLFormElement ? Reflect.get(Node.prototype, "parentNode", node) : node.parentNode;
  return parent?.nodeType === Node.ELEMENT_NODE ? parent : (parent?.host ?? null);
}

/** The parent on the screen, which for slotted content is its slot. */
const parentOf = (node) => node.assignedSlot ?? ownerOf(node);

function childrenOf(element) {
  const assigned = element.localName === "slot" ? element.assignedNodes() : null;
  return assigned?.length ? assigned : (element.shadowRoot ?? element).childNodes;
}

// Not `children`, which in a form is the field of that name.
const elementsIn = (element) => [...childrenOf(element)].filter((node) => node.nodeType === Node.ELEMENT_NODE);

// Likewise.
const idOf = (element) => element.getAttribute("id");

function closest(element, test) {
  for (let node = element; node; node = parentOf(node)) {
    if (test(node)) return node;
  }
  return null;
}

const holds = (ancestor, element) => ancestor === document || closest(element, (node) => node === ancestor) !== null;

/** `scope` and the shadow roots inside it. */
const rootsIn = (scope) => [scope, ...shadowRoots().filter((root) => holds(scope, root.host))];

function selectAll(scope, selector) {
  const roots = rootsIn(scope);
  const found = roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  return roots.length > 1 ? inOrder(found) : found;
}

function hostsOf(element) {
  const chain = [element];
  for (let host = element.getRootNode().host; host; host = host.getRootNode().host) chain.unshift(host);
  return chain;
}

/** Negative if `a` comes first. A shadow root comes right after its host. */
function compareOrder(a, b) {
  const [left, right] = [hostsOf(a), hostsOf(b)];
  const level = left.findIndex((node, index) => node !== right[index]);
  if (level < 0 || level >= right.length) return left.length - right.length;
  return left[level].compareDocumentPosition(right[level]) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

function inOrder(elements) {
  const wanted = new Set(elements);
  // Comparing two siblings walks the list between them, so many are put in order by one walk instead.
  if (wanted.size < 16) return [...wanted].sort(compareOrder);
  const ordered = [];
  const walk = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (wanted.has(node)) ordered.push(node);
      if (node.shadowRoot) walk(node.shadowRoot);
    }
  };
  walk(document);
  return ordered;
}

function frameElements() {
  look.frames ??= window.length || shadowRoots().length ? selectAll(document, FRAMES) : [];
  return look.frames;
}

function frameElement(id) {
  lookAgain();
  return frameElements().find((frame) => identityOf(frame) === id) ?? null;
}

function focusedElement() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element ?? document.documentElement;
}

/** Whether the page's scripts, deferred ones too, have had their turn to attach handlers. */
function isLoaded() {
  if (document.readyState !== "interactive") return document.readyState === "complete";
  return performance.getEntriesByType("navigation")[0]?.domContentLoadedEventEnd !== 0;
}
