import { Dice } from '../../../engine/dice';
import { foughtOut } from '../../../engine/fight-story';
import { hasVowed } from '../../../engine/vows';
import type { RoomEvent } from '../events';
import { newPlayer, Player } from '../model/player';
import { newMemory, perceive } from '../senses/memory';
import { newBoard, type RoomSetup, type State } from '../state';
import { makeWorld } from '../world/world';
import { duelWith, edgesAgainst } from './combat';
import { dropQuietIfAlone } from './quiet';
import { configOf, Scene } from './scene';
import { creditEscape, creditMove, newTally } from './score';
import { type FightResolver, type Move, play } from './turn';

/** The command that the question of going deeper stands for. */
export const DESCEND = 'descend';

export const sceneOf = (setup: RoomSetup, state: State): Scene => new Scene(configOf(setup), state);

/** How far the echo of the door shows the room. No monster starts so near. */
const SLAM = 7;

function arrive(setup: RoomSetup, state: State): RoomEvent[] {
  const { depth, twist, keeper, ring } = state.room;
  const scene = sceneOf(setup, state);
  if (!hasVowed(setup, 'hood')) scene.echoes.push({ at: state.player.at, reach: SLAM });
  const foes = state.monsters.map(({ name, skill }) => ({ name, skill }));
  return [
    { type: 'place', depth },
    ...(twist ? [{ type: 'twist', rule: twist } as const] : []),
    ...foes
      .filter(({ name }) => name === keeper)
      .map(({ skill }) => ({ type: 'keeper', foe: keeper, skill, ring }) as const),
    { type: 'roster', foes: foes.filter(({ name }) => name !== keeper) },
    ...perceive(scene, state, []),
  ];
}

export function start(setup: RoomSetup): { state: State; events: RoomEvent[] } {
  const { room, monsters, start: at } = makeWorld(setup, 1);
  const state: State = {
    ...newBoard(room, newPlayer(setup.name, at, configOf(setup).talents), monsters),
    earlierMoves: 0,
    memory: newMemory(room),
    way: 'unseen',
    tally: newTally(),
    question: null,
    end: null,
  };
  return { state, events: arrive(setup, state) };
}

export function goDeeper(setup: RoomSetup, state: State): RoomEvent[] {
  const { room, monsters, start: at } = makeWorld(setup, state.room.depth + 1, state.room.quiet !== null);
  const fresh: Partial<State> = { ...newBoard(room, state.player, monsters), memory: newMemory(room), way: 'unseen' };
  state.earlierMoves += state.moves;
  Object.assign(state, fresh);
  new Player(state.player, configOf(setup).talents).enter(at);
  return arrive(setup, state);
}

function leave(state: State): RoomEvent {
  // The key stays in its lock.
  state.player.pack = state.player.pack.filter((item) => item.kind !== 'key');
  state.question = { command: DESCEND, reason: { kind: 'deeper' } };
  creditEscape(state);
  return { type: 'escaped', moves: state.moves, par: state.room.par, way: state.way };
}

/** Each monster has dice of its own, so that dawdling never rolls a fight again. */
const byDice =
  (seed: string): FightResolver =>
  ({ player, board: { room }, events }, foe) => {
    const dice = new Dice(seed, 'fight', room.depth, foe.name);
    const isGuard = foe.name === room.keeper;
    const story = foughtOut(`the ${foe.name}`, isGuard, duelWith(player, foe), edgesAgainst(player, foe), dice);
    events.push(...story);
    return story[0].left;
  };

/** Makes a move in earnest, and gives the events that the player is told of. */
export function makeMove(setup: RoomSetup, state: State, move: Move): RoomEvent[] {
  const scene = sceneOf(setup, state);
  const before = state.monsters.map((it) => ({ ...it }));
  play(scene, move, byDice(setup.seed));
  dropQuietIfAlone(scene);
  const { events } = scene;
  creditMove(state, events, scene.keeper);
  const death = events.find((event) => event.type === 'slain');
  if (death) {
    state.end = { kind: 'slain', by: death.foe };
    // The room plays the move out, but nobody is left to hear of it.
    return events.slice(0, events.indexOf(death) + 1);
  }
  if (state.player.at === state.room.exit) return [...events, leave(state)];
  return [...events, ...perceive(scene, state, before)];
}
