// What a document leaves to the next one of its origin.

export function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    // A sandboxed frame has no storage.
    return null;
  }
}
