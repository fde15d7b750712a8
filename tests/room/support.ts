import { type BotName, isRefusal, type Skill } from '../../src/engine/game';
import { ALL_SQUARES, xOf, yOf } from '../../src/engine/grid';
import { withGround } from '../../src/engine/ground';
import type { Hero } from '../../src/engine/hero';
import { botMoves } from '../../src/engine/run/bots';
import type { ToolName, TwistName } from '../../src/games/room/content';
import { room } from '../../src/games/room/game';
import { sceneOf } from '../../src/games/room/rules/progress';
import { calmMonster } from '../../src/games/room/senses/knowledge';
import { newMemory, perceive } from '../../src/games/room/senses/memory';
import type { RoomSetup } from '../../src/games/room/state';
import { loadRoomContent } from '../../src/storage/room-content';
import { drawn } from '../support/drawn';

export { heroWith } from '../support/hero';

export const content = loadRoomContent();

export const setupOf = (
  seed: string | number,
  skill: Skill = 'adventurer',
  more: Partial<RoomSetup> = {},
): RoomSetup => ({
  game: 'room',
  seed: `${seed}`,
  skill,
  name: 'Mira',
  hero: null,
  quick: true,
  content,
  ...more,
});

export function playOut(setup: RoomSetup, bot: BotName) {
  const { state } = room.start(setup);
  const moves = [...botMoves(room, setup, bot, state)];
  return { state, view: room.view(setup, state), commands: moves.map(([command]) => command) };
}

interface Staging {
  skill?: Skill;
  hero?: Hero | null;
  twist?: TwistName;
  /** None to lose, unless it is given. */
  quiet?: number;
  ring?: number;
  tools?: ToolName[];
  vows?: RoomSetup['vows'];
  /** Every monster's skill. */
  strength?: number;
}

const WAYS = { n: 'north', s: 'south', e: 'east', w: 'west' };

/**
 * A run in a drawn room: monsters by their initials, facing east, `k` the key, `$` a chest, `>` the exit, `<` the
 * entrance and `/` a loose board. A key or an exit that isn't drawn lies out of reach.
 */
export function staged(
  picture: string,
  { skill = 'adventurer', hero = null, twist, ring = 4, tools = [], strength = 5, vows, quiet = null }: Staging = {},
) {
  const setup = setupOf('drawn', skill, { hero, vows });
  const { state } = room.start(setup);
  const { find } = drawn(picture);
  const placeOf = (mark: string, otherwise: number) => (find(mark) < 0 ? otherwise : find(mark));
  const cradle = placeOf('k', 378);
  const breeds = content.monsters.filter(({ name }) => find(name[0]) >= 0);
  const boards = ALL_SQUARES.filter((at) => picture.split('\n')[yOf(at)]?.[xOf(at)] === '/');
  state.room = {
    ...state.room,
    grid: withGround(withGround(drawn(picture.replace(/[<>]/g, '+')).grid, [378], 'floor'), boards, 'boards'),
    entrance: placeOf('<', 0),
    exit: placeOf('>', 398),
    cradle,
    items: [
      { kind: 'key', name: 'Key', points: 0, at: cradle, tool: null },
      ...(find('$') < 0 ? [] : [{ kind: 'chest', name: 'Box', points: 100, at: find('$'), tool: 'flare' }]),
    ],
    keeper: breeds.find(({ isKeeper }) => isKeeper)?.name ?? 'Ogre',
    twist: twist ?? null,
    ring,
    quiet,
  };
  state.quiet = quiet;
  state.monsters = breeds.map(({ name }) => ({
    ...calmMonster(name, find(name[0]), strength, 2 * strength),
    heading: 'east',
  }));
  state.player.at = find('@');
  state.player.tools = [...state.player.tools, ...tools];
  state.memory = newMemory(state.room);
  perceive(sceneOf(setup, state), state, []);

  const send = (command: string) => room.step(setup, state, command);
  const view = () => room.view(setup, state);
  /** Plays commands that must be accepted, and gives the types of their events. "nne." is three steps and a wait. */
  const play = (...commands: string[]) =>
    commands
      .flatMap((text) =>
        /^[nsew.]+$/.test(text) ? [...text].map((key) => (WAYS[key] ? `step ${WAYS[key]}` : 'wait')) : text,
      )
      .flatMap((command) => {
        const result = send(command);
        if (isRefusal(result)) throw new Error(`${command}: ${result.refused}`);
        return result.map((event) => event.type);
      });
  const monster = (initial: string) => state.monsters.find(({ name }) => name[0] === initial);
  return {
    setup,
    state,
    find,
    send,
    play,
    view,
    monster,
    /** A monster's column and row. */
    where: (initial: string) => [monster(initial).at % 20, Math.floor(monster(initial).at / 20)],
    notices: () =>
      view()
        .notices.map((line) => line.text)
        .join('\n'),
  };
}

/** An open hall of 18 squares by 12 with things at their columns and rows. */
export function hall(things: Record<string, [number, number]>, staging: Staging = {}) {
  const rows = Array.from({ length: 14 }, (_, y) => [...(y % 13 === 0 ? '#'.repeat(20) : `#${'.'.repeat(18)}#`)]);
  for (const [mark, [x, y]] of Object.entries(things)) rows[y][x] = mark;
  return staged(rows.map((row) => row.join('')).join('\n'), staging);
}

export const seeds = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);
