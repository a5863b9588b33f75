// Values that are computed on first use. Nothing is built at load, when the page's built-ins may be in place of ours.

let values: Map<unknown, unknown> | null = null;

/** To be called whenever the page may have changed: around each operation and each event. */
export function clearCaches(): void {
  values = null;
}

/** Keeps the result until `clearCaches`. */
export function cached<T>(compute: () => T): () => T {
  return () => {
    values ??= new Map();
    if (!values.has(compute)) values.set(compute, compute());
    return values.get(compute) as T;
  };
}

/** Keeps the result for each key until `clearCaches`. */
export function cachedBy<K, T>(compute: (key: K) => T): (key: K) => T {
  const results = cached(() => new Map<K, T>());
  return (key) => {
    const known = results();
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}

/** Keeps the result for the life of the document. */
export function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

/** The set of the words in `text`. */
export function words(text: string): { has(word: string): boolean } {
  const set = once(() => new Set(text.split(/\s+/)));
  return { has: (word) => set().has(word) };
}

export function append<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
