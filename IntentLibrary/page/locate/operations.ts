// The operations of the host that only look: for messages, for completion and for the recording.

import { describe } from "../aria/describe";
import { nameOf } from "../aria/names";
import { isControl, roleOf } from "../aria/roles";
import { is } from "../dom/element";
import { frameElements } from "../dom/frames";
import { identityOf } from "../dom/identity";
import { selectAll } from "../dom/tree";
import type { Description, Durable, Part, Query, Want } from "../protocol";
import { isShown, isVisible } from "../widgets/shown";
import { durableFor, MAX_NAME, quote } from "./durable";
import { collect } from "./entries";
import { matchPart } from "./matchers";
import { nearestTo } from "./near";
import { portableLinks } from "./portable";
import { anchorsOf, resolve } from "./resolve";
import { rankFor } from "./words";

export interface Facts {
  durable: Durable | null;
  links: string[];
}

export interface Match {
  element: Description;
  durable: Durable;
  index: number;
}

const isShort = (name: string) => name !== "" && name.length <= MAX_NAME;

/** A durable target costs several searches, and only a node= or a frame on the way to one needs it. */
export function factsOf(element: Element, testIdAttribute: string, query: Partial<Query> = {}): Facts {
  const { parts = [], near } = query;
  const lasts = parts.length && ![...parts, ...(near ?? [])].some((part) => part.kind === "node");
  const links = portableLinks(element, query, testIdAttribute);
  return { durable: lasts ? null : durableFor(element, testIdAttribute), links };
}

export function matches(args: { query: Query; limit: number; testIdAttribute: string }): Match[] {
  const { all, best } = resolve(args.query);
  return best.slice(0, args.limit).map((element) => ({
    element: describe(element),
    durable: durableFor(element, args.testIdAttribute),
    index: all.indexOf(element),
  }));
}

export function nearestFrames({ near, ids }: { near: Part[]; ids: string[] }): string[] {
  const candidates = frameElements().filter((frame) => ids.includes(identityOf(frame)));
  return nearestTo(anchorsOf(near), candidates).nearest.map(identityOf);
}

/** Throws InvalidTarget for a selector or a pattern that the browser refuses. */
export function validate({ query }: { query: Query }): void {
  const nowhere = document.createElement("div");
  for (const part of query.parts) matchPart(nowhere, part, "any", new Set());
}

export const names = (): string[] => [...new Set(collect().map((entry) => entry.name))].filter(isShort);

/** A target for what has this name, or for what the verb can use beside it. */
export function targetNamed(args: { name: string; want: Want; testIdAttribute: string }): Durable | null {
  const { name, want, testIdAttribute } = args;
  const named = collect().filter((entry) => entry.name === name);
  const [best] = named.map((entry) => entry.element).sort((a, b) => rankFor(want, b) - rankFor(want, a));
  if (!best || rankFor(want, best)) return best ? durableFor(best, testIdAttribute) : null;
  const fields = selectAll(document, "input, textarea, [role], [contenteditable]");
  const usable = fields.filter((one) => rankFor(want, one) && isShown(one));
  const [field, other] = nearestTo([best], usable).nearest;
  if (!field || other) return null;
  const part = is(field, "input") ? { kind: "tag", value: "input" } : { kind: "role", value: roleOf(field) };
  return resolve({ parts: [part], near: [{ kind: "text", value: name, exact: true }], want }).element === field
    ? { target: `${part.kind}=${part.value}`, near: `text=${quote(name)}` }
    : durableFor(field, testIdAttribute);
}

/** The role and the name of the first controls that show. */
export function controls({ limit }: { limit: number }): [string, string][] {
  const found: [string, string][] = [];
  for (const element of selectAll(document, "a, button, input, select, textarea, summary, [role], [contenteditable]")) {
    if (found.length < limit && isControl(element) && isShown(element)) found.push([roleOf(element), nameOf(element)]);
  }
  return found.filter(([, name]) => isShort(name));
}

export const frames = (): { id: string; shown: boolean }[] =>
  frameElements().map((frame) => ({ id: identityOf(frame), shown: isVisible(frame) }));

export function frameAt({ index }: { index: number }): string | null {
  const frame = frameElements().find((element) => element.contentWindow === window[index]);
  return frame ? identityOf(frame) : null;
}
