// The node= numbers of a surface, and what each stands for.

import { append, once } from "../dom/cache";
import { isEditable } from "../dom/controls";
import { dom } from "../dom/element";
import { textOf, textPieces } from "../dom/text";
import { ancestry, closest } from "../dom/tree";
import type { Description } from "../protocol";
import { collect, type Entry, entryFor } from "./entries";
import { type Crowd, crowdOf, isRow, rowOf } from "./items";

const MAX_NODES = 50_000;

/** What a number stood for when it was handed out. */
interface Memory {
  ref: WeakRef<Element>;
  key: string;
  /** Among namesakes: how many levels up its row is. */
  level: number | null;
  context: string | null;
  /** It has a namesake in a row with the same text. */
  twinned?: boolean;
}

const nodes = once(() => new Map<number, Memory>());
const numbers = once(() => new WeakMap<Element, number>());

const keyOf = ({ role, name }: Description) => `${role} ${name}`;

/** The text of the element's row. Alone of its name, it still belongs to what its row is about: the first words. */
function contextOf(element: Element, level: number | null): string | null {
  if (level === null) return /\p{L}[\p{L}\p{N} ]{0,40}/u.exec(textPieces(closest(element, isRow))[0] ?? "")?.[0] ?? "";
  const row = ancestry(element)[level];
  return row ? textOf(row, isEditable) : null;
}

const fits = (memory: Memory, element: Element) => contextOf(element, memory.level) === memory.context;

export const knowsNode = (number: number): boolean => nodes().has(number);

/** The elements that show what the node showed: itself, or else those that took its place. */
export function followNode(number: number): Element[] {
  const memory = nodes().get(number);
  if (!memory) return [];
  const original = memory.ref.deref();
  const entry = original && dom(original).isConnected && entryFor(original, false);
  if (entry && keyOf(entry) === memory.key && fits(memory, original)) return [original];
  // Of twins that nothing tells apart, none can stand in for another.
  if (memory.twinned) return [];
  const namesakes = collect().filter((other) => keyOf(other) === memory.key);
  return namesakes.map((other) => other.element).filter((element) => fits(memory, element));
}

export class Numbering {
  private readonly namesakes = new Map<string, Element[]>();
  private readonly crowds = new Map<string, { crowd: Crowd; rows: Map<string | null, Memory> }>();

  constructor(
    public next: number,
    everything: Entry[],
  ) {
    for (const entry of everything) append(this.namesakes, keyOf(entry), entry.element);
  }

  private memoryOf(element: Element, key: string): Memory {
    const namesakes = this.namesakes.get(key) ?? [];
    if (namesakes.length > 1 && !this.crowds.has(key))
      this.crowds.set(key, { crowd: crowdOf(namesakes), rows: new Map() });
    const { crowd, rows } = this.crowds.get(key) ?? {};
    const level = crowd ? ancestry(element, rowOf(element, crowd)).length : null;
    const memory: Memory = { ref: new WeakRef(element), key, level, context: contextOf(element, level) };
    const twin = rows?.get(memory.context);
    if (twin) memory.twinned = twin.twinned = true;
    rows?.set(memory.context, memory);
    return memory;
  }

  numberOf(entry: Entry): number {
    const memory = this.memoryOf(entry.element, keyOf(entry));
    const last = numbers().get(entry.element) ?? -1;
    const known = nodes().get(last);
    // A number is kept only while it means the same.
    const number = known?.key === memory.key && fits(known, entry.element) ? last : this.next++;
    numbers().set(entry.element, number);
    nodes().set(number, memory);
    if (nodes().size > MAX_NODES) nodes().delete(nodes().keys().next().value ?? -1);
    return number;
  }
}
