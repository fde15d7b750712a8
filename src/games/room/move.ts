import { Dice } from '../../engine/dice';
import { foughtOut } from '../../engine/fight-story';
import type { Square } from '../../engine/grid';
import { duelWith } from './combat';
import type { RoomEvent } from './events';
import { monsterOf, stir } from './gaits';
import { locationOf } from './location';
import { type Player, TONIC } from './player';
import { creditEscape, creditVictory } from './score';
import type { MonsterData, RoomSetup, State } from './state';

function battle(setup: RoomSetup, state: State, player: Player, monster: MonsterData): RoomEvent[] {
  const duel = duelWith(player, monster);
  const foe = monster.name;
  const events = foughtOut(
    `the ${foe}`,
    false,
    duel,
    [],
    new Dice(setup.seed, 'fight', state.room.depth, monster.gait, state.moves),
  );
  player.data.health = events[0].left;
  if (player.data.health === 0) {
    state.end = { kind: 'slain', by: foe };
    return [...events, { type: 'slain', foe }];
  }
  player.triumph(player.data.health);
  state.monsters = state.monsters.filter((other) => other !== monster);
  creditVictory(state, monster);
  return [...events, { type: 'victory', foe, skill: player.data.skill }];
}

function pickUp(state: State, player: Player): RoomEvent[] {
  const item = locationOf(state.room).itemAt(player.data.at);
  if (!item) return [];
  const { kind, name } = item;
  const points = Math.round((item.points * (100 + player.talents.gifts.charm)) / 100);
  state.room = { ...state.room, items: state.room.items.filter((other) => other !== item) };
  player.data.pack = [...player.data.pack, { kind, name, points }];
  state.tally.chests += points;
  if (kind === 'key') return [{ type: 'key' }];
  player.drink();
  return [{ type: 'chest', name, points, tonic: TONIC }];
}

function leave(state: State, player: Player): RoomEvent[] {
  // The key stays in its lock.
  player.data.pack = player.data.pack.filter((item) => item.kind !== 'key');
  state.question = { kind: 'deeper' };
  creditEscape(state);
  return [{ type: 'escaped', moves: state.moves, par: state.room.par }];
}

function monstersMove(setup: RoomSetup, state: State, player: Player, noise: number): RoomEvent[] {
  const { monsters, moves } = state;
  const { difficulty } = player.talents;
  const scene = { room: locationOf(state.room), difficulty, monsters, player: player.data.at, moves };
  const attacker = stir(scene, noise);
  const events: RoomEvent[] = [];
  const follower = monsters.find((monster) => monster.gait === 'follows');
  if (follower && monsterOf(follower).pace(scene) < monsterOf(follower).pace({ difficulty, moves: moves - 1 })) {
    events.push({ type: 'quickens', foe: follower.name });
  }
  if (!attacker) return events;
  state.caught = true;
  return [...events, { type: 'pounce', foe: attacker.name }, ...battle(setup, state, player, attacker)];
}

/** One move: a step onto open ground or through the exit, or a wait for null. Then the monsters have theirs. */
export function move(setup: RoomSetup, state: State, player: Player, to: Square | null): RoomEvent[] {
  state.moves++;
  if (to === null) {
    player.pause();
    return monstersMove(setup, state, player, 0);
  }
  const tread = player.stepTo(to);
  if (to === state.room.exit) return leave(state, player);

  const foe = state.monsters.find((monster) => monster.at === to);
  const events = foe ? battle(setup, state, player, foe) : pickUp(state, player);
  if (state.end) return events;
  return [...events, ...monstersMove(setup, state, player, events[0]?.type === 'key' ? player.ring : tread)];
}
