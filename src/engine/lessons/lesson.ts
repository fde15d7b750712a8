import * as v from 'valibot';
import type { GameId } from '../game';
import { TEXT } from '../schemas';
import { STAGE } from './stage';

const LONGEST = 300;
const line = v.pipe(TEXT, v.maxLength(LONGEST, `must be at most ${LONGEST} characters`));

/** `say` names keys as {control}. `plain` stands in for it where there is no picture to point at. */
const message = v.strictObject({ when: v.optional(v.string(), ''), say: line, plain: v.optional(line) });
export type LessonMessage = v.InferOutput<typeof message>;

export const LESSON = v.strictObject({
  name: line,
  idea: line,
  stage: STAGE,
  /** Commands that pass it. */
  way: v.array(line),
  pass: message,
  slips: v.optional(v.array(message), []),
  /** The last whose condition holds is shown. */
  coaching: v.tupleWithRest([message], message),
});
export type Lesson = v.InferOutput<typeof LESSON> & { game: GameId };
