import type { Refusal } from '../../engine/game';
import { beside, type Direction, isDirection, type Square } from '../../engine/grid';
import { GROUND } from '../../engine/ground';
import { areaOf } from './areas';
import { cluesFor } from './clues';
import type { RoomEvent } from './events';
import { learn, NO_CLUES, newMemory, perceive } from './memory';
import { move } from './move';
import { newPlayer, Player, talentsOf } from './player';
import { riskOf } from './risk';
import { newTally } from './score';
import type { RoomSetup, State } from './state';
import { givesPause, obstacle } from './walk';
import { makeWorld } from './world';

const arrive = (state: State, player: Player): RoomEvent[] => [
  { type: 'place', depth: state.room.depth },
  ...perceive(state, player, NO_CLUES),
];

export function start(setup: RoomSetup): { state: State; events: RoomEvent[] } {
  const { room, monsters, start: at } = makeWorld(setup, 1);
  const talents = talentsOf(setup);
  const player = newPlayer(setup.name, at, talents);
  const state: State = {
    player,
    room,
    monsters,
    memory: newMemory(room),
    moves: 0,
    caught: false,
    tally: newTally(),
    question: null,
    end: null,
  };
  return { state, events: arrive(state, new Player(player, talents)) };
}

function goDeeper(setup: RoomSetup, state: State, player: Player): RoomEvent[] {
  const { room, monsters, start: at } = makeWorld(setup, state.room.depth + 1);
  Object.assign(state, { room, monsters, memory: newMemory(room), moves: 0, caught: false });
  player.data.at = at;
  player.pause();
  return arrive(state, player);
}

function takeMove(setup: RoomSetup, state: State, player: Player, way: Direction | null): RoomEvent[] {
  const before = cluesFor(player, state.room);
  const events = move(setup, state, player, way && beside(player.data.at, way));
  const noticed = perceive(state, player, before);
  return state.end || state.question ? events : [...events, ...noticed];
}

function venture(setup: RoomSetup, state: State, player: Player, way: Direction | null): RoomEvent[] {
  if (!riskOf(state, player, way)) return takeMove(setup, state, player, way);
  state.question = { kind: 'risk', way };
  return [];
}

/** Feeling a wall or a locked door takes no time, so that the dark alone never gets the player caught. */
function tryStep(setup: RoomSetup, state: State, player: Player, direction: Direction): RoomEvent[] {
  const { room } = state;
  const next = beside(player.data.at, direction) as Square;
  if (room.grid[next] !== GROUND.floor.mark && !(next === room.exit && player.hasKey)) {
    learn(state, player, areaOf([next]), cluesFor(player, room));
    return [next === room.exit ? { type: 'locked' } : { type: 'wall', direction }];
  }
  return venture(setup, state, player, direction);
}

function walk(setup: RoomSetup, state: State, player: Player, direction: Direction): RoomEvent[] {
  for (;;) {
    const events = tryStep(setup, state, player, direction);
    if (events.length > 0 || state.question || givesPause(state, player, direction)) return events;
  }
}

function answer(setup: RoomSetup, state: State, player: Player, agreed: boolean): RoomEvent[] {
  const { question } = state;
  state.question = null;
  if (question?.kind === 'risk') {
    return agreed ? takeMove(setup, state, player, question.way) : [{ type: 'held' }];
  }
  if (agreed) return goDeeper(setup, state, player);
  state.end = { kind: 'escaped' };
  return [{ type: 'home' }];
}

export function step(setup: RoomSetup, state: State, command: string): RoomEvent[] | Refusal {
  if (state.end) return { refused: 'The run is over.' };
  const player = new Player(state.player, talentsOf(setup));
  const isAnswer = command === 'yes' || command === 'no';
  if (state.question)
    return isAnswer ? answer(setup, state, player, command === 'yes') : { refused: 'Answer yes or no.' };
  if (isAnswer) return { refused: 'Nothing has been asked.' };
  if (command === 'wait') return venture(setup, state, player, null);

  const [verb, direction = '', ...rest] = command.split(' ');
  if (verb !== 'step' && verb !== 'go') return { refused: 'Here you can only step, go or wait.' };
  if (!isDirection(direction) || rest.length > 0) return { refused: 'Which way: north, south, east or west?' };
  const refused = obstacle(state, player, direction);
  if (refused) return { refused };
  return (verb === 'go' ? walk : tryStep)(setup, state, player, direction);
}
