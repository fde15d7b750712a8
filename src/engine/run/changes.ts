/**
 * How one piece of plain data became another. A string, number, boolean or null is the new value itself, and so is
 * whatever stands alone in a list. An object holds a change for each key or index, and `length` if a list shrank.
 */
export type Change = string | number | boolean | null | [unknown] | { [key: string]: Change };

type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;
const whole = (value: unknown): Change => (hasParts(value) ? [value] : (value as Change));

function keysOf(parts: Parts): string[] {
  const keys = Object.keys(parts);
  return Object.values(parts).includes(undefined) ? keys.filter((key) => parts[key] !== undefined) : keys;
}

function listChange(before: unknown[], after: unknown[]): Change | undefined {
  let changes: Record<string, Change> | undefined = after.length < before.length ? { length: after.length } : undefined;
  for (let index = 0; index < after.length; index++) {
    const change = changeBetween(before[index], after[index]);
    if (change === undefined) continue;
    changes ??= {};
    changes[index] = change;
  }
  return changes;
}

function hasKeys(parts: Parts, keys: string[]): boolean {
  let index = 0;
  for (const key in parts) if (parts[key] !== undefined && key !== keys[index++]) return false;
  return index === keys.length;
}

function objectChange(before: Parts, after: Parts): Change | undefined {
  const keys = keysOf(after);
  // Replacing an object whose keys differ keeps their order, on which rules may depend.
  if (!hasKeys(before, keys)) return [after];
  let changes: Record<string, Change> | undefined;
  for (const key of keys) {
    const change = changeBetween(before[key], after[key]);
    if (change === undefined) continue;
    changes ??= {};
    changes[key] = change;
  }
  return changes;
}

/** Undefined when nothing changed. Parts that the two share are not looked into. */
export function changeBetween(before: unknown, after: unknown): Change | undefined {
  if (before === after) return undefined;
  if (!hasParts(before) || !hasParts(after) || Array.isArray(before) !== Array.isArray(after)) return whole(after);
  return Array.isArray(before) && Array.isArray(after) ? listChange(before, after) : objectChange(before, after);
}

/** A copy with the change made, sharing the rest. A change from a file may touch only parts that are there. */
export function changed(before: unknown, change: Change): unknown {
  if (Array.isArray(change)) return change[0];
  if (!hasParts(change)) return change;
  if (!hasParts(before)) throw new Error('a change has nothing to apply to');
  const after = (Array.isArray(before) ? before.slice() : { ...before }) as Parts;
  for (const key in change) {
    const part = change[key] as Change;
    const fits = Array.isArray(after)
      ? Number(key === 'length' ? part : key) <= after.length
      : Object.hasOwn(after, key);
    if (!fits) throw new Error('a change has nothing to apply to');
    after[key] = changed(after[key], part);
  }
  return after;
}

function isSameList(a: unknown[], b: unknown[]): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && !isSame(a[at], b[at])) return false;
  return a.length === b.length;
}

/** Whether two pieces of plain data would read the same from a file, in whatever order their keys stand. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && isSameList(a, b);
  if (!hasParts(a) || !hasParts(b) || Array.isArray(b)) return false;
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && !(key in a)) return false;
  return true;
}

/** A deep copy, as a save would give it back. */
export const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data));
