// A target in our own language that finds an element again, after a reload too.

import { labelTexts } from "../aria/describe";
import { nameOf } from "../aria/names";
import { roleOf } from "../aria/roles";
import { isField } from "../dom/controls";
import { attr, idOf, tagOf } from "../dom/element";
import { tidy } from "../dom/spelling";
import { ownText, textOf, textPieces } from "../dom/text";
import type { Durable, Part } from "../protocol";
import { crowdOf, rowOf } from "./items";
import { resolve } from "./resolve";

export const quote = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
export const MAX_NAME = 100;

/** Ids that frameworks number or hash differ from one load to the next. */
export const isGenerated = (id: string): boolean =>
  !/^[a-z][a-z_-]*$/i.test(id) ||
  /^(ember|ext-|mui-|radix-|headlessui-|react-|rc_|_r_)/.test(id) ||
  /[a-z][A-Z]{2}[a-z]/.test(id);

/** A target, as written and as parsed. */
type Candidate = [string, Part];

const exactly = (kind: string, value?: string | null): Candidate[] =>
  value && value.length <= MAX_NAME ? [[`${kind}=${quote(value)}`, { kind, value, exact: true }]] : [];

const plainly = (kind: string, value: string | null, attribute?: string): Candidate[] =>
  value ? [[`${kind}=${/^[\w.-]+$/.test(value) ? value : quote(value)}`, { kind, value, attribute }]] : [];

function* candidatesFor(element: Element, testIdAttribute: string): Generator<Candidate> {
  const [role, name, id] = [roleOf(element), nameOf(element), idOf(element)];
  if (role && name && name.length <= MAX_NAME) {
    const filters = [{ name: "name", operator: "=", value: name, flags: "" }];
    yield [`role=${role}[name=${quote(name)}]`, { kind: "role", value: role, filters }];
  }
  yield* exactly("label", labelTexts(element)[0]);
  yield* exactly("placeholder", attr(element, "placeholder"));
  yield* plainly("testid", attr(element, testIdAttribute), testIdAttribute);
  if (!isField(element)) yield* [...exactly("text", textOf(element)), ...exactly("text", tidy(ownText(element)))];
  if (id && !isGenerated(id)) yield* plainly("id", id);
  yield* plainly("name", attr(element, "name"));
  yield* plainly("role", role);
  yield* plainly("tag", tagOf(element));
}

/** A target that picks the element in this document, with near= where it needs one, and nth= as the last resort. */
export function durableFor(element: Element, testIdAttribute: string): Durable {
  let shared: { target: string; part: Part; all: Element[] } | undefined;
  for (const [target, part] of candidatesFor(element, testIdAttribute)) {
    // A bare role or tag that happens to be alone today says nothing about the element.
    if (shared && /^(role|tag)$/.test(part.kind)) break;
    const { all, element: picked } = resolve({ parts: [part], want: "any" });
    if (picked === element) return { target };
    if (all.includes(element)) shared ??= { target, part, all };
  }
  if (!shared) return { target: `tag=${tagOf(element)}` };
  const { target, part, all } = shared;
  const pieces = textPieces(rowOf(element, crowdOf(all))).filter((text) => text !== nameOf(element));
  for (const [near, anchor] of pieces.flatMap((text) => exactly("text", text))) {
    if (resolve({ parts: [part], near: [anchor], want: "any" }).element === element) return { target, near };
  }
  return { target, nth: all.indexOf(element) };
}
