// Ids by which the host can speak of a document or an element.

import { once } from "./cache";

export const documentId = once(() => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`);

const identities = once(() => new WeakMap<Element, string>());
const kept = once(() => new Map<string, WeakRef<Element>>());
let lastSerial = 0;

export function identityOf(element: Element): string {
  const id = identities().get(element) ?? `${documentId()}.${++lastSerial}`;
  identities().set(element, id);
  return id;
}

/** The element's id, by which `remembered` finds it from now on. */
export function remember(element: Element): string {
  const id = identityOf(element);
  kept().set(id, new WeakRef(element));
  return id;
}

/** The element may have left the document since. */
export const remembered = (id: string): Element | null => kept().get(id)?.deref() ?? null;
