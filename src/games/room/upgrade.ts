import type { Area } from '../../engine/area';
import type { Setup, Upgrade } from '../../engine/game';
import type { Direction, Square } from '../../engine/grid';
import { type Content, type GaitName, RANKS } from './content';
import { newPlayer, talentsOf } from './model/player';
import { DESCEND, sceneOf } from './rules/progress';
import { newTally } from './rules/score';
import { calmMonster } from './senses/knowledge';
import { perceive } from './senses/memory';
import type { ItemData, MonsterData, RoomSetup, State } from './state';

/** What rules 1 stored, as far as it is still needed. */
interface OldBreed {
  name: string;
  gait: GaitName;
  sound: string;
}

interface OldMonster extends OldBreed {
  skill: number;
  health: number;
  at: Square;
  heading: Direction;
  mark: Square | null;
  rage: number;
}

interface OldState extends Pick<State, 'moves' | 'end'> {
  player: Pick<State['player'], 'name' | 'at' | 'skill' | 'health' | 'maxHealth' | 'pack'>;
  room: Pick<State['room'], 'depth' | 'grid' | 'entrance' | 'exit' | 'par'> & { items: (ItemData & { at: Square })[] };
  monsters: OldMonster[];
  memory: Record<'known' | 'sight' | 'key' | 'exit' | 'chests', Area> & {
    traces: { monster: OldMonster; move: number; placed: boolean }[];
  };
  caught: boolean;
  tally: Partial<State['tally']>;
  question: { kind: 'risk' | 'deeper' } | null;
}

/** Rules 1's numbers, which an upgraded room keeps. Its Ogre ran 24 squares. */
const OLD = { hum: { rookie: 14, adventurer: 12, master: 10 }, ring: 6, stamina: 16, chase: 5 };

function content(old: unknown): Content {
  const { monsters, chests } = old as Pick<Content, 'chests'> & { monsters: OldBreed[] };
  return {
    monsters: monsters.map(({ name, gait, sound }, row) => ({
      // State now names its monsters, so no two may share a name.
      name: monsters.findIndex((it) => it.name === name) === row ? name : `${name.slice(0, 6)} ${row}`,
      gait,
      idle: gait === 'listens' ? 'prowls' : null,
      sound,
      isKeeper: gait === 'sleeps',
      rank: gait === 'follows' ? RANKS.most : RANKS.usual,
    })),
    chests,
    twists: [],
  };
}

function state(stored: unknown, anySetup: Setup): State {
  const { player, room, monsters, memory, moves, caught, tally, question, end } = stored as OldState;
  const setup = anySetup as RoomSetup;
  // Rules 1 dealt each way of moving's rows in turn, a room at a time.
  const nameOf = (gait: GaitName): string => {
    const rows = setup.content.monsters.filter((it) => it.gait === gait);
    return rows[(room.depth - 1) % rows.length]?.name ?? '';
  };
  const upgraded = ({ gait, at, skill, health, heading, mark, rage }: OldMonster): MonsterData => ({
    ...calmMonster(nameOf(gait), at, skill, health),
    heading,
    goal: mark,
    timer: Math.min(OLD.chase, Math.floor(rage / 2)),
  });
  const { name, at, skill, health, maxHealth, pack } = player;
  const next: State = {
    room: {
      ...room,
      items: room.items.map((item) => ({ ...item, tool: null })),
      cradle: room.items.find(({ kind }) => kind === 'key')?.at ?? room.entrance,
      keeper: nameOf('sleeps'),
      hum: OLD.hum[setup.skill],
      ring: OLD.ring,
      stamina: OLD.stamina,
      twist: null,
      quiet: null,
    },
    player: { ...newPlayer(name, at, talentsOf(setup)), skill, health, maxHealth, pack },
    monsters: monsters.map(upgraded),
    props: [],
    moves,
    quiet: null,
    uproar: 0,
    earlierMoves: 0,
    memory: {
      ...memory,
      readings: [],
      told: [],
      traces: memory.traces
        .filter((trace) => trace.placed)
        .map(({ monster, move }) => ({ monster: upgraded(monster), move, next: monster.at, blows: [], rouses: [] })),
    },
    way: caught ? 'scramble' : 'unseen',
    tally: { ...newTally(), ...tally },
    // A risky step isn't made, and will ask again if it is still risky.
    question: question?.kind === 'deeper' ? { command: DESCEND, reason: { kind: 'deeper' } } : null,
    end,
  };
  perceive(sceneOf(setup, next), next, []);
  return next;
}

export const FROM_RULES_1: Upgrade = { content, state };
