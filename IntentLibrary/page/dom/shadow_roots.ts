// The open shadow roots of the document. Finding them walks every element, so they are kept while they cannot change.

import { ATTACHED } from "../readiness/signals";
import { cached } from "./cache";
import { dom, isElement, shadowOf } from "./element";

// Past this many changes, one walk of the whole document is as cheap, and nothing is watched until the next step.
const MAX_RECORDS = 200;
// Only a hook that came before the page's scripts hears of every root that is attached.
const canKeep = !document.documentElement;

let kept: { roots: ShadowRoot[]; observer: MutationObserver; records: MutationRecord[] } | null = null;

/** Visits each element below `root`, and not those in its shadow roots. */
export function walk(root: Node, visit: (element: Element) => void): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) visit(node as Element);
}

function rootsBelow(top: Node): ShadowRoot[] {
  const roots: ShadowRoot[] = [];
  const note = (element: Element) => {
    const root = shadowOf(element);
    if (root) roots.push(root);
  };
  if (isElement(top)) note(top);
  walk(top, note);
  for (const root of roots) walk(root, note);
  return roots;
}

function forget() {
  kept?.observer.disconnect();
  kept = null;
}

function keep(roots: ShadowRoot[]) {
  const records: MutationRecord[] = [];
  const observer = new MutationObserver((more) =>
    records.length + more.length > MAX_RECORDS ? forget() : records.push(...more),
  );
  for (const root of [document, ...roots]) observer.observe(root, { subtree: true, childList: true });
  addEventListener(ATTACHED, forget);
  kept = { roots, observer, records };
}

export const shadowRoots = cached(() => {
  if (kept) {
    const added = [...kept.records.splice(0), ...kept.observer.takeRecords()].flatMap((record) => [
      ...record.addedNodes,
    ]);
    const hasRoots = (node: Node) => dom(node).isConnected && rootsBelow(node).length > 0;
    if (kept.roots.every((root) => root.isConnected) && !added.some(hasRoots)) return kept.roots;
    forget();
  }
  const roots = rootsBelow(document);
  // The parser attaches a declared root to an element that it has already inserted.
  if (canKeep && window.MutationObserver && document.readyState === "complete") keep(roots);
  return roots;
});
