import type { Approach } from '../../../engine/game';
import type { Square } from '../../../engine/grid';
import { counted } from '../../../engine/words';
import { oddsAgainst } from '../rules/combat';
import { configOf, Scene } from '../rules/scene';
import { verbFor } from '../rules/tools';
import { type Move, squareAfter, tried } from '../rules/turn';
import { commandFor } from '../rules/verbs';
import { chestsIn, copyBoard, type RoomSetup, type State } from '../state';
import { PRICE, search, type Task } from './search';
import { type SearchSettings, stepsTo, toolMoves, travel } from './tasks';

/** No odds are good enough for it to fight anybody on the way. */
const SETTINGS: SearchSettings = { usesTools: true, leastOdds: 2, effort: 2 };
const ENOUGH = 0.99;
/** From this near it plans the fight itself. */
const STRIKING_RANGE = 7;
const STRIKE_BUDGET = 2500;
/** A walk is planned a leg at a time, and given up after this many. */
const MOST_LEGS = 6;

/** Some moves, and where they lead. */
interface Way {
  moves: Move[];
  end: Scene;
}

/** The way carried on, a leg at a time, until `taskAt` has nothing left to do; null if it is barred. */
function* carriedOn(start: Way, taskAt: (scene: Scene) => Task | null): Generator<void, Way | null> {
  for (let [way, legs] = [start, 0]; legs <= MOST_LEGS; legs++) {
    const task = taskAt(way.end);
    if (!task) return way;
    yield;
    const plan = search(way.end, task);
    if (!plan) break;
    way = { moves: [...way.moves, ...plan.moves], end: plan.end };
  }
  return null;
}

/** The next leg of hunting down one monster; null once it is beaten. */
function stalking(start: Scene, name: string): Task | null {
  const quarry = start.monsterNamed(name);
  if (!quarry) return null;
  const isNear = (scene: Scene): boolean =>
    stepsTo(scene, (scene.monsterNamed(name) ?? scene.player).at) <= STRIKING_RANGE;
  const task: Task = {
    ...travel(quarry.at, '', SETTINGS),
    estimate(scene) {
      const foe = scene.monsterNamed(name);
      if (!foe) return 0;
      // A little less than the fight's price as things stand, so that better odds are looked for before it is paid.
      return stepsTo(scene, foe.at) + 0.7 * PRICE.defeat * (1 - oddsAgainst(scene.player, foe).win);
    },
    isDone: isNear,
  };
  if (!isNear(start)) return task;
  return {
    ...task,
    isDone: (scene) => !scene.monsterNamed(name),
    priceOfFight: (foe) => (foe.name === name ? 0 : null),
    tools: (scene) => toolMoves(scene, scene.monsterNamed(name), SETTINGS),
    horizon: Number.POSITIVE_INFINITY,
    budget: STRIKE_BUDGET,
    focus: name,
  };
}

function nearestChest(scene: Scene): Square | undefined {
  const chests = chestsIn(scene.board.room).map(({ at }) => at);
  return chests.sort((a, b) => stepsTo(scene, a) - stepsTo(scene, b))[0];
}

function approachOf(start: Scene, moves: Move[]): Approach {
  const approach: Approach = { commands: [], deeds: [], chance: 1 };
  let [scene, chests] = [start, 0];
  for (const move of moves) {
    const foe = move.kind === 'step' && scene.monsterAt(squareAfter(scene, move));
    if (foe) approach.chance = oddsAgainst(scene.player, foe).win;
    if (move.kind === 'tool') approach.deeds.push(`${verbFor(move.tool)} the ${move.tool}`);
    approach.commands.push(commandFor(move, scene.player.at));
    scene = tried(scene, move);
    chests += scene.events.filter(({ type }) => type === 'chest').length;
  }
  if (chests > 0) approach.deeds.unshift(`open ${counted(chests, 'chest')}`);
  return approach;
}

/** Tries the fight at once, and again after each further chest. It has the whole room in sight, but not its dice. */
export function* bestLine(setup: RoomSetup, state: State, title: string): Generator<void, Approach | null> {
  const start = new Scene(configOf(setup), copyBoard(state));
  const name = start.monsters.find((it) => `the ${it.name}` === title)?.name;
  let best: Approach | null = null;
  for (let way: Way | null = { moves: [], end: start }; name && way && (best?.chance ?? 0) < ENOUGH; ) {
    const hunt = yield* carriedOn(way, (scene) => stalking(scene, name));
    const approach = hunt && approachOf(start, hunt.moves);
    if (approach && approach.chance > (best?.chance ?? 0)) best = approach;
    const chest = nearestChest(way.end);
    if (chest === undefined) break;
    way = yield* carriedOn(way, ({ location }) => (location.itemAt(chest) ? travel(chest, '', SETTINGS) : null));
  }
  return best;
}
