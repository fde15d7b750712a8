import * as v from 'valibot';
import { FileFault } from '../faults';
import { ALL_SQUARES, DIRECTIONS, SIZE, type Square, xOf, yOf } from '../grid';
import { GROUND, GROUND_KINDS, kindOf } from '../ground';
import { whole } from '../schemas';

const strength = v.optional(whole(0, 99), 0);

const actor = v.strictObject({
  name: v.string(),
  facing: v.optional(v.picklist(DIRECTIONS), 'east'),
  isAlert: v.optional(v.boolean(), false),
  on: v.optional(v.picklist(GROUND_KINDS), 'floor'),
  /** The mark that it walks to, and back from. */
  walks: v.optional(v.string()),
  health: whole(1, 99),
  attack: strength,
  defence: strength,
  damage: strength,
});

const rowsIn = (plan: string): string[] => plan.split(/\r?\n/).flatMap((row) => row.trim() || []);

/** A scene that is drawn, not rolled. Each game makes of it what it can. */
export const STAGE = v.strictObject({
  /** Marks of ground, `@` for the player, and the marks of the cast. */
  plan: v.optional(
    v.pipe(
      v.string(),
      v.transform(rowsIn),
      v.check(
        (rows) => rows.length <= SIZE - 2 && rows.every(({ length }) => length <= SIZE - 2) && `${rows}`.includes('@'),
        `a plan holds an @, and is at most ${SIZE - 2} squares each way`,
      ),
    ),
  ),
  /** The first leads the rest. */
  cast: v.optional(v.record(v.string(), actor), {}),
  /** The cave to start in, whether the lantern is out, and what lies in which cave. */
  cave: v.optional(v.string()),
  isDark: v.optional(v.boolean(), false),
  lying: v.optional(v.record(v.string(), v.string()), {}),
});
export type Stage = v.InferOutput<typeof STAGE>;

/** A stage's plan, set in the middle of solid rock. */
export function layOutStage({ plan = [], cast }: Stage): { ground: string[]; find(mark: string): Square } {
  const [left, top] = [(SIZE - (plan[0]?.length ?? 0)) >> 1, (SIZE - plan.length) >> 1];
  const marks = ALL_SQUARES.map((square) => plan[yOf(square) - top]?.[xOf(square) - left] ?? GROUND.wall.mark);
  return {
    ground: marks.map((mark) => (kindOf(mark) === 'unknown' ? GROUND[cast[mark]?.on ?? 'floor'].mark : mark)),
    find(mark: string): Square {
      if (!marks.includes(mark)) throw new FileFault('lessons.toml', `a lesson's plan needs the mark ${mark}`);
      return marks.indexOf(mark);
    },
  };
}
