import * as v from 'valibot';
import type { GameId } from '../game';
import { isPrintable } from '../words';
import { STAGE } from './stage';

const text = v.pipe(v.string(), v.nonEmpty(), v.check(isPrintable, 'it holds a control character'));

/** `say` names keys as {control}. `plain` stands in for it where there is no picture to point at. */
const cue = v.strictObject({ when: v.optional(v.string(), ''), say: text, plain: v.optional(text) });
export type Cue = v.InferOutput<typeof cue>;

export const LESSON = v.strictObject({
  name: text,
  idea: text,
  stage: STAGE,
  /** Commands that pass it. */
  way: v.array(text),
  pass: cue,
  slips: v.optional(v.array(cue), []),
  /** The last whose condition holds is shown. */
  coaching: v.tupleWithRest([cue], cue),
});
export type Lesson = v.InferOutput<typeof LESSON> & { game: GameId };
