import { isSame } from '../../../engine/run/changes';

/** Keeps its last result for as long as its arguments hold the same data. */
export function cached<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args: Args): Result => {
    if (!last || !isSame(last.args, args)) last = { args, result: work(...args) };
    return last.result;
  };
}
