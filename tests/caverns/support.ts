import { expect } from 'vitest';
import { aimed } from '../../src/engine/aim';
import { holds } from '../../src/engine/area';
import { isRefusal, type Skill } from '../../src/engine/game';
import { ALL_SQUARES, SIZE, squareAt, xOf, yOf } from '../../src/engine/grid';
import { kindAt, kindOf, withGround } from '../../src/engine/ground';
import type { View } from '../../src/engine/view';
import { newCreature } from '../../src/games/caverns/creatures/creature-data';
import { Delve } from '../../src/games/caverns/delve';
import { planMoves } from '../../src/games/caverns/encounter/planning';
import { caverns } from '../../src/games/caverns/game';
import { COMMANDS } from '../../src/games/caverns/rules/commands';
import { type CavernsSetup, Known } from '../../src/games/caverns/state';
import { loadCavernsContent } from '../../src/storage/caverns-content';
import { expand } from '../../src/ui/plain/shorthand';

export { heroWith } from '../support/hero';

export const content = loadCavernsContent('', 'temple');
export const seeds = (count: number) => Array.from({ length: count }, (_, index) => `test-${index}`);
export const times = (count: number, command: string) => new Array<string>(count).fill(command);
export const span = ([least, most]) => Array.from({ length: most - least + 1 }, (_, index) => least + index);
export const spread = (values: number[]) => [...new Set(values)].sort((a, b) => a - b);
export const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data));

export const setupOf = (seed: string, skill: Skill = 'adventurer', more: Partial<CavernsSetup> = {}): CavernsSetup => ({
  game: 'caverns',
  seed,
  skill,
  name: 'Mira',
  hero: null,
  quick: true,
  content: loadCavernsContent(seed, undefined),
  ...more,
});

export const ARTEFACTS = ['Axe', 'Chainmail', 'Boots', 'Elixir', 'Tome'];
export const BANE = ['Axe', 'Chainmail', 'Boots'];

/** A run played through the Game interface. Items go by their short names. */
export function resumed(setup: CavernsSetup, state, events = []) {
  const typeOf = (item) => setup.content.items.find(({ name }) => name === item.type);
  const item = (short: string, uses?: number) => {
    const type = setup.content.items.find((one) => one.short === short);
    return { type: type.name, uses: uses ?? type.uses?.[1] ?? null, worn: false };
  };
  const run = {
    setup,
    state,
    player: state.player,
    /** Those of the latest `play`. */
    events,
    item,
    typeOf,
    /** Plays commands, as plain mode reads them, that must be accepted, and gives the types of their events. */
    play(...commands: string[]) {
      run.events = commands.flatMap((typed) => {
        const isWhole = !isRefusal(COMMANDS.find(run.delve(), typed));
        const offers = isWhole ? [] : COMMANDS.actions(run.delve(), typed.split(' ')[0]);
        const command = isWhole ? typed : `${expand(typed, { offers, question: null } as View, caverns.controls)}`;
        const result = caverns.step(setup, state, command);
        if (isRefusal(result)) throw new Error(`${command}: ${result.refused}`);
        return result;
      });
      return run.events.map((event) => event.type);
    },
    /** Plays a command, and says yes if it asks. */
    insist(command: string) {
      const types = run.play(command);
      return types.length === 0 && state.question ? run.play('yes') : types;
    },
    /** Sends a command that must be refused and change nothing, and gives the reason. */
    refusal(command: string) {
      const before = copyOf(state);
      const result = caverns.step(setup, state, command);
      expect(copyOf(state)).toEqual(before);
      if (!isRefusal(result)) throw new Error(`${command} was accepted`);
      return result.refused;
    },
    event: (type: string) => run.events.find((event) => event.type === type),
    told: () => run.events.map((event) => caverns.narrate(setup, event).text).join('\n'),
    view: () => caverns.view(setup, state),
    notices: () =>
      run
        .view()
        .notices.map((line) => line.text)
        .join('\n'),
    note: (cave: string) => run.view().chart.landmarks.find(({ mark }) => mark === cave).note,
    /** The edges on show, such as "player ambush: 6 first". */
    edges: () => run.view().odds.edges.map(({ side, name, effect }) => `${side} ${name}: ${effect}`),
    /** The squares that bear one kind of mark. */
    marked: (kind: string) => run.view().portents.flatMap((portent) => (portent.kind === kind ? portent.at : [])),
    isWatched: (square: number) => holds(run.view().watched, square),
    groundAt: (square: number) => kindAt(run.delve().grid, square),
    isAlive: (creature) => state.creatures.includes(creature),
    delve: () => new Delve(setup, state),
    pack: () => state.player.pack.map((one) => `${typeOf(one).short}${one.worn ? '*' : ''}`),
    /** What lies in the player's cave. */
    litter: () => state.caves[state.cave].items.map(({ item }) => typeOf(item).short),
    give(...shorts: string[]) {
      state.player.pack = [...state.player.pack, ...shorts.map((short) => item(short))];
    },
    wear(...shorts: string[]) {
      for (const short of shorts) {
        run.give(short);
        run.delve().player.equip(state.player.pack.at(-1));
      }
    },
    /** The words for a potion in commands. */
    flask: (short: string) => run.delve().item(item(short)).handle,
    /** A twin, from JSON, that can be played on by itself. */
    copy: () => resumed(setup, copyOf(state)),
  };
  return run;
}

export function begun(setup: CavernsSetup) {
  const { state, events } = caverns.start(setup);
  return resumed(setup, state, events);
}

const BEAST = { health: 2, attack: 1, defence: 1, damage: 1 };
const CAST = {
  D: { type: 'Dragon', health: 35, attack: 13, defence: 14, damage: 10, fire: 15, roams: true, rest: 99 },
  T: { type: 'Troll', health: 24, attack: 10, defence: 8, damage: 7 },
  O: { type: 'Ogre', health: 15, attack: 7, defence: 6, damage: 5 },
  h: { type: 'Hobgoblin', health: 8, attack: 5, defence: 4, damage: 4 },
  g: { type: 'Goblin', health: 2, attack: 2, defence: 2, damage: 1 },
  K: { type: 'Keeper', health: 18, attack: 5, defence: 6, damage: 15 },
  B: { type: 'Brannoch', health: 24, attack: 6, defence: 5, damage: 5, roams: true },
  R: { type: 'Wren', health: 8, attack: 4, defence: 2, damage: 3, roams: true },
  P: { type: 'Old Tobit', health: 12, attack: 5, defence: 4, damage: 6, roams: true },
  b: { ...BEAST, type: 'Bats' },
  s: { ...BEAST, type: 'Shrieker' },
  i: { ...BEAST, type: 'Widow' },
  f: { ...BEAST, type: 'Firebug' },
  a: { ...BEAST, type: 'Aurochs', health: 8, damage: 4 },
};

/** Three rows of floor, with `row` as the middle one. */
export const hall = (row = '@.........') => ['.'.repeat(row.length), row, '.'.repeat(row.length)].join('\n');

/** Walls a picture in, and digs tunnels west and east from its middle row, and south from its middle column. */
function dug(picture: string) {
  const rows = picture
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const [x, y] = [1 + (rows.at(-1).length >> 1), 1 + (rows.length >> 1)];
  const marks = ALL_SQUARES.map((square) => {
    const isTunnel = yOf(square) === y || (xOf(square) === x && yOf(square) > y);
    return rows[yOf(square) - 1]?.[xOf(square) - 1] ?? (isTunnel ? '.' : '#');
  });
  const grid = marks.map((mark) => (kindOf(mark) === 'unknown' ? '.' : mark)).join('');
  const mouths = { west: squareAt(0, y), east: squareAt(SIZE - 1, y), south: squareAt(x, SIZE - 1) };
  return { marks, layout: { grid, mouths, fading: [] } };
}

// Making a world takes far longer than any test in a drawn cave.
const worlds = new Map();
function worldOf(setup: CavernsSetup) {
  const key = JSON.stringify([setup.skill, setup.hero, setup.vows]);
  if (![content, GATED].includes(setup.content)) return caverns.start({ ...setup, seed: 'drawn' }).state;
  if (!worlds.has(key)) worlds.set(key, caverns.start({ ...setup, content, seed: 'drawn' }).state);
  return copyOf(worlds.get(key));
}

/**
 * An empty Temple with no Doom, and a player with round numbers in a drawn cave K, having come in from the west.
 *
 *           C (the entrance)
 *           |
 *   H - I - J - K - L - M
 *       |       |
 *       Q ----- R ----- S
 *
 * The picture is the inside of the cave, in the marks of `GROUND`. `@` is the player, and the letters of CAST are
 * creatures, watching and facing east; `g` and `h` help the first big monster. Any other mark, such as a digit, is floor.
 * `more` holds fields for each letter's creatures and for the `player`, and the rest of it goes into the set-up:
 *
 *   staged(hall('@..1.O'), { O: { facing: 'west', on: 'mud' }, player: { lit: false }, seed: 'x' })
 *
 * A creature's `on` is a kind of ground to stand it on (the player's too), and its `beat` is marks to walk to.
 * `glow` is a mark to grow a glowcap on, so that it can be hit from afar in the dark.
 */
export function staged(picture = hall(), more = {}) {
  const { player: { on, ...player } = {}, glow, ...rest } = more;
  const ofSetup = Object.entries(rest).filter(([key]) => !(key in CAST));
  const setup = setupOf('drawn', 'adventurer', { content, quick: false, ...Object.fromEntries(ofSetup) });
  const run = resumed(setup, worldOf(setup));
  const { state } = run;
  const { marks, layout } = dug(picture);
  const find = (mark: string | number) => (typeof mark === 'number' ? mark : marks.indexOf(mark));
  const pave = (at: number, kind = 'floor') => {
    const { layout: old } = state.caves.K;
    state.caves.K.layout = { ...old, grid: withGround(old.grid, [at], kind) };
  };

  Object.assign(state, { creatures: [], cave: 'K', back: 'west', counter: null, wrath: [], offerings: [], omens: [] });
  Object.assign(state.player, { health: 20, maxHealth: 20, attack: 3, defence: 1, luck: 10, oil: 100, gold: 0 });
  Object.assign(state.player, { at: find('@'), ...player });
  for (const cave of Object.values(state.caves))
    Object.assign(cave, { items: [], piece: null }, cave.known === Known.scouted && { known: Known.nothing });
  Object.assign(state.caves.K, { layout, known: Known.visited });
  if (on) pave(state.player.at, on);
  if (glow) pave(find(glow), 'fungus');

  /** Adds a creature to any cave. `carries` is short names. */
  const put = (mark: keyof typeof CAST, cave: string, traits = {}) => {
    const { on: ground, beat = [], carries = [], ...fields } = { fire: 0, facing: 'east', ...CAST[mark], ...traits };
    const loot = carries.map((short) => run.item(short));
    const one = Object.assign(newCreature(fields.type, fields, loot), fields, { id: state.creatures.length, cave });
    state.creatures = [...state.creatures, one];
    if (cave !== 'K') return one;
    const post = { at: one.at, facing: one.facing, beat: beat.map(find), asleep: one.mood === 'asleep' };
    if (!one.roams || mark === 'D') Object.assign(one, { home: cave, post });
    if (one.mood === 'alert') one.goal ??= state.player.at;
    if (ground) pave(one.at, ground);
    return one;
  };
  const cast = {};
  for (const mark of Object.keys(CAST)) {
    const master = 'gh'.includes(mark) ? ((cast.D ?? cast.T ?? cast.O)?.id ?? null) : null;
    for (const at of ALL_SQUARES.filter((square) => marks[square] === mark)) {
      const one = put(mark, 'K', { at, master, ...more[mark] });
      cast[mark] ??= one;
    }
  }
  const opening = run.delve();
  planMoves(opening);
  run.events = opening.events;

  return Object.assign(run, {
    /** The first creature of each letter, and the first of them all in the order of CAST. */
    cast,
    foe: state.creatures[0],
    find,
    put,
    lay: (short: string, at = state.player.at + 2) => run.delve().lay(find(at), run.item(short)),
    /** The command that throws something at a mark of the picture, or at a square. */
    aim: (missile: string, mark: string | number) => aimed(`throw ${missile}`, state.player.at, find(mark)),
  });
}

/** As `staged`, with the creature alert beside the player, and its challenge just made. */
export const challenged = (mark: keyof typeof CAST, more = {}) =>
  staged(hall(`@${mark}........`), { ...more, [mark]: { mood: 'alert', ...more[mark] } });

const GATED = { ...content, map: { ...content.map, entrance: 'L' } };

/** As `staged`, with the entrance moved to L, so that the east tunnel is the one that a Keeper holds. */
export const atGate = (picture: string, more = {}) => staged(picture, { ...more, content: GATED });
