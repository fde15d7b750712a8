import { stepsApart } from '../../../engine/grid';
import type { Monster } from '../model/monster';
import { knownScene, rosterOf } from '../senses/knowledge';
import { placed } from '../senses/traces';
import type { Reason, State } from '../state';
import { FAIR_ODDS, oddsAgainst } from './combat';
import type { Scene } from './scene';
import { TOOLS } from './tools';
import { canStepOn, type Move, PLAIN_MOVES, squareAfter, tried, WAIT } from './turn';

/** Whether a wait, or a step that starts no fight, ends on an unmarked square. */
export function canDodge(scene: Scene, state: State): boolean {
  const traces = placed(state);
  return PLAIN_MOVES.some((move) => {
    const at = squareAfter(scene, move);
    return canStepOn(scene, at) && traces.every(({ blows, monster }) => monster.at !== at && !blows.includes(at));
  });
}

function blowRisk(scene: Scene, state: State, move: Move): Reason | null {
  const striker = placed(state).find(
    ({ blows, monster }) =>
      blows.includes(squareAfter(scene, move)) && monster.skill >= scene.player.talents.heavyBlow * state.player.health,
  );
  // With nowhere safe to go, asking would only nag.
  return striker && canDodge(scene, state) ? { kind: 'blow', foe: striker.monster.name } : null;
}

/** Only the key, a chest, a board or a tool can start an uproar or a hunt, and few monsters outrun the player otherwise. */
function mayWake(scene: Scene, state: State, move: Move): boolean {
  const { player, location } = scene;
  const square = squareAfter(scene, move);
  if (move.kind === 'tool' || player.hasKey || !location.isBare(square) || location.isLoose(square)) return true;
  return placed(state).some(({ monster }) => monster.hunt > 0 || scene.monsterOf(monster).gait.outruns);
}

function wakeRisk(known: Scene, move: Move): Reason | null {
  const after = tried(known, move);
  if (after.board.uproar > known.board.uproar) {
    const isLid = after.events.some((event) => event.type === 'chest' && event.cost > 0);
    // Once the key is lifted the quiet runs out by itself, so a question at one step would no longer help.
    return isLid || (known.player.talents.warnsOfUproar && !known.player.hasKey) ? { kind: 'uproar' } : null;
  }
  const isChasing = (scene: Scene, name: string): boolean =>
    scene.monsters.some((it) => it.name === name && it.outruns);
  const woken = after.monsters.find(
    (it) =>
      it.outruns &&
      !isChasing(known, it.name) &&
      oddsAgainst(after.player, it).win < FAIR_ODDS &&
      !isChasing(tried(known, WAIT), it.name),
  );
  return woken ? { kind: 'wake', foe: woken.name } : null;
}

/** How far off a monster would hear the key, if it were lifted now. */
export function earshotOfKey({ player, board }: Scene, { gait }: Monster): number {
  const ring = player.muffled(board.room.ring, board.moves + 1);
  return ring > 0 ? ring + (gait.ears?.keenness ?? 0) : 0;
}

/** Lifting the key while its keeper isn't placed, and may be in earshot. */
function ringRisk(scene: Scene, state: State): Reason | null {
  const { room, memory, moves } = state;
  const keeper = rosterOf(state).find(({ name }) => name === room.keeper);
  const last = memory.traces.find(({ monster }) => monster.name === room.keeper);
  if (!keeper || last?.move === moves || last?.monster.ailment === 'snared') return null;
  const reach = earshotOfKey(scene, scene.monsterOf(keeper));
  const isAway = reach === 0 || (last !== undefined && stepsApart(last.monster.at, room.cradle) > reach);
  const isMatch = oddsAgainst(scene.player, scene.monsterOf({ ...keeper, hunt: 1 })).win >= FAIR_ODDS;
  return isAway || isMatch ? null : { kind: 'ring', foe: keeper.name };
}

/** Why to ask before a move that could end the run, so that a slip of the finger never does; null for most moves. */
export function riskOf(scene: Scene, state: State, move: Move): Reason | null {
  if (move.kind === 'tool' && TOOLS[move.tool].isInstant) return null;
  const square = squareAfter(scene, move);
  const foe = scene.monsterAt(square);
  if (foe && oddsAgainst(scene.player, foe).win < FAIR_ODDS) return { kind: 'fight', foe: foe.name };
  const isLifting = scene.location.itemAt(square)?.kind === 'key';
  if (!mayWake(scene, state, move)) return blowRisk(scene, state, move);
  const known = knownScene(scene.config, state);
  // A tool may itself stop the blow.
  const isParried = move.kind === 'tool' && !tried(known, move).events.some(({ type }) => type === 'struck');
  return (
    (isParried ? null : blowRisk(scene, state, move)) ??
    wakeRisk(known, move) ??
    (isLifting ? ringRisk(scene, state) : null)
  );
}
