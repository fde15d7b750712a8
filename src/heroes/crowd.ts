import { Dice } from '../engine/dice';
import { type Draft, finish, scoreDice } from './draft';
import type { MethodId } from './methods';
import { nameInventor } from './names';
import { type HeroClass, type Race, ROLES } from './rulebook';
import type { HeroChoices } from './sheet';

/** What each hero's level, race and class are drawn from. */
export interface Pools {
  levels: number[];
  races: Race[];
  classes: HeroClass[];
}

/** Apart from the scores' dice, which fall the same whatever is drawn. */
export const drawingDice = (seed: string): Dice => new Dice(seed, 'hero choices');

/** Fills each role in turn, and repeats no class until all have been taken. */
function* balanced(classes: HeroClass[], dice: Dice): Generator<HeroClass, never> {
  for (;;) {
    const shuffled = dice.shuffle([...new Set(classes)]);
    const benches = ROLES.map((role) => shuffled.filter((each) => each.role === role));
    for (const turn of shuffled.keys()) yield* benches.flatMap((bench) => bench[turn] ?? []);
  }
}

/** Heroes without end, and without questions. The first is the one that an interview rolls from the same seed. */
export function* crowd(
  draft: Draft & { method: MethodId },
  { levels, races, classes }: Pools,
  seed: string,
  isParty = false,
): Generator<HeroChoices, never> {
  const [scores, draws, invent] = [scoreDice(seed), drawingDice(seed), nameInventor(seed)];
  const party = balanced(classes, draws);
  for (;;) {
    const [level, race] = [draws.pick(levels), draws.pick(races)];
    const heroClass = isParty ? party.next().value : draws.pick(classes);
    yield finish({ ...draft, level, race, class: heroClass }, draft.name ?? invent(race.names), scores);
  }
}
