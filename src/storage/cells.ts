import * as v from 'valibot';
import type { Range } from '../engine/dice';
import { listed } from '../engine/words';

type Cell<T> = v.GenericSchema<string, T>;

export const textCell = (longest: number): Cell<string> =>
  v.pipe(v.string(), v.nonEmpty('must not be empty'), v.maxLength(longest, `must be at most ${longest} characters`));

/** Word processors turn a minus into a dash, and spreadsheets guard a sign with an apostrophe. */
const plainDigits = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/^'/, '');

/** An empty cell counts as 0. Spreadsheets may write 2 as "+2", "2.0" or "2.00E+00". */
export function numberCell(least: number, most: number): Cell<number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.string(),
    v.transform(plainDigits),
    v.regex(/^([+-]? ?(\d+([.,]0{1,2})?|\d(\.\d+)?E\+\d+))?$/, message),
    v.transform((cell) => Number(cell.replace(' ', '').replace(',', '.')) || 0),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

/** One number, or two such as "2 to 4". "2-4" is read too, though spreadsheets like to turn it into a date. */
export function rangeCell(least: number, most: number): Cell<Range> {
  const message = `must be a number or a range such as "2 to 4", within ${least} to ${most}`;
  return v.pipe(
    v.string(),
    v.transform(plainDigits),
    v.regex(/^(\d+(\.0+)?|\d+ ?(to|-) ?\d+)?$/i, message),
    v.transform((cell): Range => {
      const [from = 0, to = from] = cell.split(/to|-/i).map(Number);
      return [from, to];
    }),
    v.check(([from, to]) => least <= from && from <= to && to <= most, message),
  );
}

export const choiceCell = <const T extends readonly string[]>(choices: T): Cell<T[number]> =>
  v.pipe(v.string(), v.toLowerCase(), v.picklist(choices, `must be ${listed(choices, 'or')}`));

/** Items parted by commas or semicolons, or "none". */
export const listCell = <T>(item: Cell<T>): Cell<T[]> =>
  v.pipe(
    v.string(),
    v.nonEmpty('must not be empty'),
    v.transform((cell) => (/^none$/i.test(cell) ? [] : cell.split(/ ?[,;] ?/).filter(Boolean))),
    v.array(item),
  );
