import * as v from 'valibot';
import type { Range } from '../../../engine/dice';
import { whole } from '../../../engine/schemas';
import { isPrintable } from '../../../engine/words';

export const rangeFromLeast = (least: number): v.GenericSchema<Range> =>
  v.pipe(
    v.tuple([whole(least, 99), whole(least, 99)]),
    v.check(([from, to]) => from <= to),
  );

export const TEXT = v.pipe(v.string(), v.nonEmpty(), v.check(isPrintable));
