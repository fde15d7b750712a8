import { beside, DIRECTIONS, type Direction, isDirection } from '../../../engine/grid';
import { groundAt } from '../../../engine/ground';
import { capitalise } from '../../../engine/words';
import type { Delve } from '../delve';
import { knock } from '../encounter/hazards';
import { isBesideKeeper } from '../encounter/keeper';
import { wouldRouseAny } from '../encounter/perception';
import { spendMove, takeStep } from '../encounter/time';
import { isHarmful } from '../encounter/walking';
import type { Reason } from '../questions';
import { attacking } from './fighting';
import { leaving } from './leaving';
import { type CaveAction, type CaveVerb, selfHarmOf, whileTrading } from './verb';

function stepping(delve: Delve, way: Direction): CaveAction[] {
  const { grid, here } = delve;
  const command = `step ${way}`;
  const next = beside(delve.state.player.at, way);
  if (next === null) return [];
  const side = here.sideAt(next);
  if (side) return [leaving(delve, command, side)];
  const blocker = delve.creatureAt(next);
  if (blocker)
    return blocker.isHostile && blocker.canBeFoughtBy(delve.player) ? [attacking(delve, command, blocker, true)] : [];
  const { footing } = groundAt(grid, next);
  if (footing !== 'open' && footing !== 'fixture') return [];
  const deed = (run: Delve): void =>
    footing === 'open' ? takeStep(run, next) : spendMove(run, () => knock(run, next, way));
  const confirm = (): Reason | null =>
    footing === 'fixture' || isHarmful(delve, next) || wouldRouseAny(delve, next, true) || isBesideKeeper(delve)
      ? selfHarmOf(delve, deed)
      : null;
  return [{ command, confirm, perform: () => deed(delve) }];
}

export const step: CaveVerb = {
  barred: whileTrading,
  actions: (delve) => DIRECTIONS.flatMap((way) => stepping(delve, way)),
  refusal(delve: Delve, words: string): string {
    if (!isDirection(words)) return 'Step north, south, east or west.';
    const next = beside(delve.state.player.at, words) ?? 0;
    return `${capitalise(delve.creatureAt(next)?.title ?? `the ${groundAt(delve.grid, next).name}`)} is in the way.`;
  },
};
