import type { View } from '../view';

/** The parts of a view that show what happened. The rest only put that into words. */
export const RESULT_PARTS = [
  'outcome',
  'ending',
  'progress',
  'player',
  'meters',
  'ground',
  'sight',
  'light',
  'lights',
  'watched',
  'figures',
  'portents',
  'odds',
] as const satisfies (keyof View)[];

/** The keys whose text is one of the rules' own codes, such as `asleep`, and not something that is read. */
const CODES = new Set(['type', 'kind', 'outcome', 'mood', 'facing', 'heading', 'direction', 'way', 'source']);

/** A cave's letter is a result, and so is a grid, which always holds wall or floor. */
const isResult = (key: string, text: string): boolean =>
  CODES.has(key) ? /^[a-z-]+$/.test(text) : /^[A-Z]$|###|\.{4}/.test(text) || key === 'ground';

/** Events, a state or a part of a view, without the wording: its shape, numbers and codes, with keys in order. */
export function resultsOf(data: unknown, key = ''): unknown {
  if (typeof data === 'string') return isResult(key, data) ? data : undefined;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((each) => resultsOf(each, key)).filter((each) => each !== undefined);
  const results: Record<string, unknown> = {};
  for (const name of Object.keys(data).sort()) results[name] = resultsOf(Reflect.get(data, name), name);
  return results;
}
