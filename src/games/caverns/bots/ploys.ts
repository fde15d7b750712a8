import { type Area, squaresOf } from '../../../engine/area';
import type { Dice } from '../../../engine/dice';
import {
  beside,
  DIRECTIONS,
  type Direction,
  type Grid,
  neighboursOf,
  type Square,
  stepsApart,
} from '../../../engine/grid';
import { groundAt, kindAt } from '../../../engine/ground';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { isNarrow } from '../encounter/edges';
import { canBeKnocked } from '../encounter/hazards';
import { directWays } from '../encounter/pathfinding';
import { hearersOfStep, wouldRouse } from '../encounter/perception';
import { isWalkable } from '../encounter/squares';
import { isHarmful } from '../encounter/walking';
import { COMMANDS } from '../rules/commands';
import type { Trial } from './trial';

// What a search tries. Nothing here knows any set piece: it picks among whatever the rules offer.

export const canStepOnto = (delve: Delve, square: Square | null): square is Square =>
  square !== null && isWalkable(delve.grid, square) && !delve.creatureAt(square);

/** How bad it would be to end the next move there, by the marks. */
export function dangerAt(delve: Delve, company: readonly Monster[], square: Square): number {
  const isStep = square !== delve.state.player.at;
  let danger = isStep && isHarmful(delve, square) ? 30 : 0;
  for (const one of company) {
    const { intent } = one.data;
    if (intent && intent.move !== 'walk' && intent.squares.includes(square)) danger += 40;
    if (wouldRouse(delve, one, square, isStep)) danger += 20;
    if (one.isAlert && one.isKeeper && stepsApart(intent?.squares.at(-1) ?? one.data.at, square) <= 1) danger += 40;
  }
  return danger + (isStep && hearersOfStep(delve, square).length > 0 ? 6 : 0);
}

/** One move towards a goal, or none on reaching it, keeping out of danger if that can be done. */
export function creep(trial: Trial, goal: Square): void {
  const { delve, at } = trial;
  const { company } = delve;
  const ways = goal === at ? null : directWays(delve, goal);
  let best: Direction | null = null;
  let least = dangerAt(delve, company, at);
  for (const way of ways || least > 0 ? DIRECTIONS : []) {
    const next = beside(at, way);
    if (!canStepOnto(delve, next)) continue;
    const gain = ways ? Math.sign(ways.extendTo(next).from(next) - ways.from(at)) : 1;
    if (gain >= least) continue;
    const cost = gain + dangerAt(delve, company, next);
    if (cost < least) [best, least] = [way, cost];
  }
  trial.move(best);
}

export const isPlain = (grid: Grid, square: Square): boolean =>
  kindAt(grid, square) === 'floor' || kindAt(grid, square) === 'rubble';

/** How much a square has to offer whoever fights from it: 0 for most. */
export function vantageOf(grid: Grid, square: Square): number {
  if (!isWalkable(grid, square)) return 0;
  const { stance, isOpaque, isHazard } = groundAt(grid, square);
  if (isHazard || (stance && stance.attack < 0)) return 0;
  const below = Math.max(...neighboursOf(square).map((next) => -(groundAt(grid, next).stance?.attack ?? 0)), 0);
  return (stance?.attack ?? 0) + below + Number(isOpaque) + Number(isNarrow(grid, square));
}

/** A square to aim at: mostly one with something on it, or beside the player, or in the foe's way. */
function pickTarget({ delve, at, foe }: Trial, aim: Area, dice: Dice): Square | undefined {
  const { grid } = delve;
  const squares = squaresOf(aim);
  const near = foe?.data.intent?.squares[0] ?? foe?.data.at ?? at;
  const interests: ((square: Square) => boolean)[] = [
    (square) => canBeKnocked(grid, square) || delve.creatureAt(square)?.isBeast === true,
    (square) => canBeKnocked(grid, square) || groundAt(grid, square).burns,
    (square) => !isPlain(grid, square),
    (square) => !isPlain(grid, square) && stepsApart(square, at) <= 2,
    (square) => stepsApart(square, at) <= 2,
    (square) => square === near || delve.creatureAt(square) !== undefined,
    () => true,
  ];
  const isLyingInWait = vantageOf(grid, at) > 1 && dice.chance(50);
  const chosen = squares.filter(isLyingInWait ? (square) => stepsApart(square, at) <= 2 : dice.pick(interests));
  return squares.length > 0 ? dice.pick(chosen.length > 0 ? chosen : squares) : undefined;
}

/** What may be told of a use that did nothing for the fight. The best gear is in use already. */
const IDLE_EVENTS = ['threw', 'turned', 'wise', 'equipped'];

function useSomething(trial: Trial, dice: Dice): boolean {
  const { delve } = trial;
  const powers = dice.chance(22) ? COMMANDS.actions(delve, 'use') : [];
  const actions = powers.length > 0 ? powers : COMMANDS.actions(delve, 'throw');
  // The first throw is the cheapest, and so is tried the most.
  const action =
    actions !== powers && dice.chance(55) ? actions[0] : actions.length > 0 ? dice.pick(actions) : undefined;
  const target = action?.aim ? pickTarget(trial, action.aim, dice) : trial.at;
  if (!action || target === undefined) return false;
  const { grid, events } = delve;
  const told = events.length;
  trial.perform(action, target);
  return delve.grid !== grid || events.slice(told).some(({ type }) => !IDLE_EVENTS.includes(type));
}

/** Walks into a fixture, or onto any square at all, to be seen or heard on purpose. */
function blunder(trial: Trial, dice: Dice): boolean {
  const fixture = DIRECTIONS.find(
    (way) => groundAt(trial.delve.grid, beside(trial.at, way) as Square).footing === 'fixture',
  );
  return trial.play(`step ${fixture ?? dice.pick(DIRECTIONS)}`);
}

/** Does one thing that may change how matters stand. False if what it picked can't be done, or did nothing. */
export function tryPloy(trial: Trial, dice: Dice): boolean {
  const roll = dice.roll(1, 100);
  if (roll <= 78) return useSomething(trial, dice);
  if (roll <= 88) return blunder(trial, dice);
  // A flash of the lantern, which may be left burning for a flask of oil.
  if (!trial.play('lamp')) return false;
  return (
    !trial.delve.state.player.lit ||
    (dice.chance(50) ? trial.play('lamp') : useSomething(trial, dice) && trial.play('lamp'))
  );
}
