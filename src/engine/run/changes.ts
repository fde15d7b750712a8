import { hasParts, type Parts } from '../plain-data';

/**
 * How one piece of plain data became another. A string, number, boolean or null is the new value itself, and so is
 * whatever stands alone in a list. An object holds a change for each key or index, and `length` if a list shrank. If
 * a list's entries have moved, `from` first lays them out again, as stretches of the old list.
 */
export type Change = string | number | boolean | null | [unknown] | { [key: string]: Change };

const whole = (value: unknown): Change => (hasParts(value) ? [value] : (value as Change));

/** An entry of a list is known by its first field, as a creature is by its id. */
function nameOf(entry: unknown): unknown {
  if (!hasParts(entry) || Array.isArray(entry)) return undefined;
  for (const key in entry) return entry[key];
  return undefined;
}

function hasRenamedEntry(before: unknown[], after: unknown[]): boolean {
  const shared = Math.min(before.length, after.length);
  for (let at = 0; at < shared; at++) if (nameOf(before[at]) !== nameOf(after[at])) return true;
  return false;
}

/** The old index of each entry, if any has moved. One with a new name takes the place of one that is gone. */
function sourcesOf(before: unknown[], after: unknown[]): number[] | undefined {
  const [names, isTaken] = [before.map(nameOf), before.map(() => false)];
  const take = (index: number): number => {
    if (index >= 0) isTaken[index] = true;
    return index;
  };
  const matches = after.map(nameOf).map((name) => take(names.findIndex((old, at) => old === name && !isTaken[at])));
  if (matches.every((source, index) => source < 0 || source === index)) return undefined;
  return matches.map((source) => (source < 0 ? take(isTaken.indexOf(false)) : source));
}

/** The old index at which it starts, or -1 for one new entry, and its length. */
type Stretch = [start: number, count: number];

function stretchesOf(sources: number[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const source of sources) {
    const last = stretches.at(-1);
    if (last && last[0] >= 0 && last[0] + last[1] === source) last[1]++;
    else stretches.push([source, 1]);
  }
  return stretches;
}

function listChange(before: unknown[], after: unknown[]): Change | undefined {
  const from = hasRenamedEntry(before, after) ? sourcesOf(before, after) : undefined;
  let changes: Record<string, Change> | undefined;
  if (from) changes = { from: [stretchesOf(from)] };
  else if (after.length < before.length) changes = { length: after.length };
  for (let index = 0; index < after.length; index++) {
    const change = changeBetween(before[from?.[index] ?? index], after[index]);
    if (change === undefined) continue;
    changes ??= {};
    changes[index] = change;
  }
  return changes;
}

/** Whether the keys that hold something are the same, and in the same order. */
function hasKeysOf(before: Parts, after: Parts): boolean {
  const keys = Object.keys(after);
  let next = 0;
  for (const key in before) {
    if (before[key] === undefined) continue;
    while (next < keys.length && after[keys[next] as string] === undefined) next++;
    if (keys[next++] !== key) return false;
  }
  while (next < keys.length && after[keys[next] as string] === undefined) next++;
  return next === keys.length;
}

function objectChange(before: Parts, after: Parts): Change | undefined {
  // Replacing an object whose keys differ keeps their order, on which rules may depend.
  if (!hasKeysOf(before, after)) return [after];
  let changes: Record<string, Change> | undefined;
  for (const key in after) {
    const change = after[key] === undefined ? undefined : changeBetween(before[key], after[key]);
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

const misfit = (): Error => new Error('a change has nothing to apply to');

/** No entry may be used twice, or a small file could stand for a huge state. */
function rearranged(before: unknown[], stretches: unknown): unknown[] {
  if (!Array.isArray(stretches) || !stretches.every(Array.isArray)) throw misfit();
  const [left, after] = [before.slice(), [] as unknown[]];
  for (const [start, count] of stretches as Stretch[]) {
    if (!Number.isInteger(start)) throw misfit();
    if (start === -1) after.push(null);
    for (let at = start; start !== -1 && at < start + count; at++) {
      if (left[at] === undefined) throw misfit();
      after.push(left[at]);
      left[at] = undefined;
    }
  }
  return after;
}

function changedList(before: unknown[], change: Record<string, Change>): unknown[] {
  const after = change.from === undefined ? before.slice() : rearranged(before, changed(null, change.from));
  for (const key in change) {
    if (key === 'from') continue;
    const part = change[key] as Change;
    const index = Number(key === 'length' ? part : key);
    if (!(Number.isInteger(index) && index >= 0 && index <= after.length)) throw misfit();
    if (key === 'length') after.length = index;
    else after[index] = changed(after[index], part);
  }
  return after;
}

/** A copy with the change made, sharing the rest. A change from a file may touch only parts that are there. */
export function changed(before: unknown, change: Change): unknown {
  if (Array.isArray(change)) return change[0];
  if (!hasParts(change)) return change;
  if (!hasParts(before)) throw misfit();
  if (Array.isArray(before)) return changedList(before, change);
  const after = { ...before };
  for (const key in change) {
    if (!Object.hasOwn(after, key)) throw misfit();
    after[key] = changed(after[key], change[key] as Change);
  }
  return after;
}
