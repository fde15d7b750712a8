import { isSame } from './plain-data';

/** The result that is kept under a key, worked out if need be. Results that have reached their limit are all dropped. */
export function keptIn<T>(results: Map<string, T>, limit: number, key: string, work: (key: string) => T): T {
  if (results.size >= limit && !results.has(key)) results.clear();
  return results.getOrInsertComputed(key, work);
}

/**
 * Keeps a function's latest results by their text. The key is all that the result depends on, so nothing here can go
 * stale, and nobody need clear it.
 */
export function memoized<T>(limit: number, work: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>();
  let lastKey: string | undefined;
  let lastResult: T;
  return (key: string): T => {
    if (key === lastKey) return lastResult;
    lastResult = keptIn(results, limit, key, work);
    lastKey = key;
    return lastResult;
  };
}

/** Keeps a result for as long as its object lives. Only for objects that are replaced, never changed. */
export function perObject<Key extends object, T>(work: (key: Key) => T): (key: Key) => T {
  const results = new WeakMap<Key, T>();
  return (key: Key): T => results.getOrInsertComputed(key, work);
}

/** Keeps its last result, for as long as its arguments hold the same data. */
export function cached<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  let lastArgs: Args | undefined;
  let lastResult: Result;
  return (...args: Args): Result => {
    if (!isSame(lastArgs, args)) {
      lastResult = work(...args);
      lastArgs = args;
    }
    return lastResult;
  };
}
