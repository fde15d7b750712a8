/** Keeps its last result for as long as its arguments hold the same data, so an unchanged pane costs one comparison. */
export function cached<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  let last: { key: string; result: Result } | undefined;
  return (...args: Args): Result => {
    const key = JSON.stringify(args);
    if (last?.key !== key) last = { key, result: work(...args) };
    return last.result;
  };
}
