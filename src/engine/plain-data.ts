export type Parts = Record<string, unknown>;

export const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

function isSameList(a: unknown[], b: unknown[]): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && !isSame(a[at], b[at])) return false;
  return a.length === b.length;
}

/** Whether two pieces of plain data would read the same from a file, in whatever order their keys stand. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && isSameList(a, b);
  if (!hasParts(a) || !hasParts(b) || Array.isArray(b)) return false;
  for (const key in a) if (a[key] !== b[key] && !isSame(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && !(key in a)) return false;
  return true;
}

/** A deep copy, as a save would give it back. */
export const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data));
