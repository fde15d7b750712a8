import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Hero } from '../../engine/hero';
import type { Change } from '../../engine/run/changes';
import { MARKS, type RecordedMove } from '../../engine/run/move';
import { STANDING } from '../../engine/run/scores';
import { SETUP } from '../../engine/run/setup';
import { LINE } from '../../engine/run/view-schema';
import { whole } from '../../engine/schemas';
import { runHeroSchema } from '../../heroes/sheet-schema';

// A run file is gzipped JSON lines: a header, then moves, with a save after each batch of them.

export const FORMAT = 'treasure-caverns-run';
/** Format 2 only adds to what format 1 could hold, so one reader serves both. */
export const VERSION = 2;
export const PACKED_LIMIT = 64 * 2 ** 20;
export const UNPACKED_LIMIT = 128 * 2 ** 20;

const time = v.pipe(v.string(), v.isoTimestamp());
const change = v.custom<Change>((input) => input !== undefined);
const hero: v.GenericSchema<unknown, Hero | null> = v.nullable(runHeroSchema);

export const HEADER = v.object({
  format: v.literal(FORMAT),
  version: whole(1, VERSION),
  /** The version of the rules under which the run began. */
  rules: v.number(),
  started: time,
  setup: v.object({ ...SETUP.entries, hero }),
});
export type Header = v.InferOutput<typeof HEADER>;

export const MOVE = v.tuple([v.string(), v.array(v.object({ type: v.string(), ...LINE })), change]);

export const SAVE = v.object({
  saved: time,
  /** Whether more may be appended, which is the only excuse for a torn end. */
  open: v.boolean(),
  /** The version that the state and the header's content are in. */
  rules: v.number(),
  marks: v.array(v.picklist(MARKS)),
  standing: STANDING,
  state: change,
});
export type Save = v.InferOutput<typeof SAVE>;

export const linesOf = (records: (Header | RecordedMove | Save)[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** The line that follows each save. It covers the seal before it too, so no batch can be dropped or moved. */
export const sealOf = (earlierSeal: string, batch: string | Buffer): string =>
  `"${createHash('sha256').update(earlierSeal).update(batch).digest('hex').slice(0, 16)}"\n`;
