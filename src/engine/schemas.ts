import * as v from 'valibot';
import type { Range } from './dice';
import { DIRECTIONS, SQUARES } from './grid';
import { isPrintable } from './words';

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const count = whole(0, Number.MAX_SAFE_INTEGER);
export const square = whole(0, SQUARES - 1);
export const direction = v.picklist(DIRECTIONS);

/** One line that is safe to print, and not empty. */
export const TEXT = v.pipe(v.string(), v.nonEmpty(), v.check(isPrintable, 'it holds a control character'));

export const rangeFromLeast = (least: number): v.GenericSchema<Range> =>
  v.pipe(
    v.tuple([whole(least, 99), whole(least, 99)]),
    v.check(([from, to]) => from <= to),
  );
