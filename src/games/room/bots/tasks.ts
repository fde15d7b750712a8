import { around, squaresOf } from '../../../engine/area';
import { beside, type Square, stepsApart, xOf, yOf } from '../../../engine/grid';
import { WARY } from '../model/location';
import type { Monster } from '../model/monster';
import { isRunningOut } from '../rules/quiet';
import type { Scene } from '../rules/scene';
import { rangeOf, TOOLS } from '../rules/tools';
import { type Move, play } from '../rules/turn';
import { PRICE, type Task } from './search';

/** How a bot goes about things. */
export interface SearchSettings {
  usesTools: boolean;
  /** The worst odds at which it picks a fight. */
  leastOdds: number;
  /** What its searches' budgets are multiplied by. */
  effort: number;
}

const FAR = 200;
/** A fight that the task doesn't need: it is loud, and spoils an unseen escape. */
const NEEDLESS = 18;
/** Trapping the keeper pays less than slipping past it. */
const TRICKERY = 15;

export const stepsTo = ({ location, player }: Scene, goal: Square): number =>
  Math.min(FAR, location.walk(player.at, goal, player.hasKey ? 1 : WARY));

/** The few squares worth aiming at, with one monster in mind: itself, a snare, and as far from the key as it will hear. */
function targetsFor(scene: Scene, foe: Monster, range: number): Square[] {
  const { player, location, board } = scene;
  const isInRange = (square: Square): boolean =>
    square !== player.at && stepsApart(square, player.at) <= range && location.isBare(square);
  const furthest = new Map<number, Square>();
  for (const square of squaresOf(around(foe.at, 4 + (foe.gait.ears?.keenness ?? 0))).filter(isInRange)) {
    const side = 3 * Math.sign(xOf(square) - xOf(foe.at)) + Math.sign(yOf(square) - yOf(foe.at));
    const rival = furthest.get(side);
    if (rival === undefined || stepsApart(square, board.room.cradle) > stepsApart(rival, board.room.cradle))
      furthest.set(side, square);
  }
  return [...[foe.at, ...board.props.map(({ at }) => at)].filter(isInRange), ...furthest.values()];
}

/** The uses of the player's tools that might bear on one monster. */
export function toolMoves(scene: Scene, foe: Monster | undefined, { usesTools }: SearchSettings): Move[] {
  const { player } = scene;
  if (!usesTools || !foe || foe.isHelpless || stepsApart(foe.at, player.at) > 9) return [];
  return [...new Set(player.data.tools)].flatMap((tool) => {
    const { aim, spread } = TOOLS[tool];
    const moveAt = (target: Square): Move => ({ kind: 'tool', tool, target });
    if (!aim) return moveAt(player.at);
    if (aim.at === 'monster') return stepsApart(foe.at, player.at) <= aim.range ? moveAt(foe.at) : [];
    const targets = targetsFor(scene, foe, rangeOf(scene, tool));
    if (!spread) return targets.map(moveAt);
    return targets
      .sort((a, b) => stepsApart(a, foe.at) - stepsApart(b, foe.at))
      .filter((_, rank) => rank === 0 || rank === targets.length - 1)
      .map(moveAt);
  });
}

/** The wounds that a hunting keeper would deal on the way to the exit: it gains half a square a move, and strikes every fourth. */
function woundsInHunt(scene: Scene, keeper: Monster): number {
  const { skill, recovery, hunt, ailment } = keeper.data;
  if (hunt === 0 || ailment === 'snared') return 0;
  const start = 3 * recovery + 2 * stepsApart(keeper.at, scene.player.at) - 1;
  return skill * Math.max(0, (Math.min(hunt + recovery, stepsTo(scene, scene.board.room.exit)) - start) / 4);
}

/** The wounds that the keeper would deal to a player who made straight for the exit. */
export function woundsOnWayOut(start: Scene): number {
  if (!start.keeper || start.keeper.data.ailment === 'snared') return 0;
  const scene = start.copy([start.keeper.data]);
  const [keeper] = scene.monsters as [Monster];
  const { player, location, board } = scene;
  for (let moves = 0; keeper.data.hunt === 0 && moves < FAR; moves++) {
    const way = location.walksTo(board.room.exit, 1).wayFrom(player.at);
    if (!way) break;
    if (beside(player.at, way) === keeper.at) return keeper.data.skill;
    scene.sounds.length = 0;
    play(scene, { kind: 'step', way });
  }
  return start.player.data.health - player.data.health + woundsInHunt(scene, keeper);
}

const priceOfWounds = (scene: Scene, wounds: number): number =>
  1.5 * PRICE.health * wounds + (wounds >= scene.player.data.health ? PRICE.defeat / 2 : 0);

const ifNeedBe =
  ({ leastOdds }: SearchSettings): Task['priceOfFight'] =>
  (_, odds) =>
    odds >= leastOdds ? NEEDLESS : null;

const nearby = ({ monsters, player }: Scene): Monster | undefined =>
  monsters.find(({ at }) => stepsApart(at, player.at) <= 5);

export const travel = (goal: Square, reason: string, settings: SearchSettings): Task => ({
  name: `travel ${goal}`,
  reason,
  estimate: (scene) => stepsTo(scene, goal),
  isDone: ({ player }) => player.at === goal,
  priceOfFight: ifNeedBe(settings),
  mayLift: false,
  tools: (scene) => toolMoves(scene, nearby(scene), settings),
  horizon: 12,
  budget: 500 * settings.effort,
});

/** Each move wasted brings the uproar nearer. */
function priceOfDelay(scene: Scene): number {
  if (!isRunningOut(scene)) return 0;
  const spare = (scene.board.quiet ?? 0) - stepsTo(scene, scene.board.room.exit);
  return spare < 0 ? PRICE.uproar : PRICE.quiet / (1 + spare);
}

export const getaway = (exit: Square, settings: SearchSettings): Task => ({
  ...travel(exit, 'Make for the exit.', settings),
  estimate: (scene) =>
    stepsTo(scene, exit) +
    priceOfDelay(scene) +
    (scene.keeper ? priceOfWounds(scene, woundsInHunt(scene, scene.keeper)) : 0),
  tools: (scene) => toolMoves(scene, scene.keeper?.data.hunt ? scene.keeper : nearby(scene), settings),
  budget: 800 * settings.effort,
});

export function attack(name: string, settings: SearchSettings): Task {
  return {
    name: `attack ${name}`,
    reason: `Take on the ${name}, unawares if you can.`,
    estimate(scene) {
      const foe = scene.monsterNamed(name);
      // Until it is done there is the fight's own price to come, or the search would put it off for ever.
      return foe ? stepsTo(scene, foe.at) + PRICE.defeat * (1 - settings.leastOdds) * 0.5 : 0;
    },
    isDone: (scene) => !scene.monsterNamed(name),
    priceOfFight: (_, odds) => (odds >= settings.leastOdds ? 0 : null),
    mayLift: false,
    tools: (scene) => toolMoves(scene, name === scene.board.room.keeper ? scene.keeper : undefined, settings),
    horizon: 14,
    budget: 700 * settings.effort,
  };
}

/** A guess at the moves needed before the key can be lifted without the keeper hearing. */
function stepsToFool({ keeper, board, player }: Scene): number {
  if (!keeper || keeper.data.ailment === 'snared') return 0;
  const { lure, goal, recovery } = keeper.data;
  const { cradle, ring } = board.room;
  const bound = lure ?? goal ?? keeper.at;
  const needed = Math.max(player.muffled(ring, board.moves + 1), keeper.mood === 'asleep' ? 0 : 4) + 2;
  const short = Math.max(0, needed - stepsApart(bound, cradle));
  const snare = board.props.find(({ tool }) => tool === 'snare');
  const byDistance = lure !== null || keeper.isHelpless ? Math.max(0, 2 * short - (recovery || 10)) : 3 * short;
  return snare ? Math.min(byDistance, 2 * stepsApart(keeper.at, snare.at) + stepsApart(bound, snare.at)) : byDistance;
}

/** Lifting the key so as to get away with it. */
export const heist = (start: Scene, settings: SearchSettings): Task => ({
  name: 'heist',
  reason: start.keeper ? `Get the ${start.keeper.name} out of the way, then lift the key.` : 'Fetch the key.',
  estimate: (scene) =>
    scene.player.hasKey
      ? priceOfWounds(scene, woundsOnWayOut(scene)) + (scene.keeper?.isHelpless ? TRICKERY : 0)
      : stepsTo(scene, scene.board.room.cradle) + stepsToFool(scene),
  isDone: ({ player }) => player.hasKey,
  priceOfFight: ifNeedBe(settings),
  mayLift: true,
  tools: (scene) => toolMoves(scene, scene.keeper, settings),
  horizon: Number.POSITIVE_INFINITY,
  budget: 5000 * settings.effort,
  focus: start.board.room.keeper,
});
