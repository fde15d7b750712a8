import { expect } from 'vitest';
import { nowhere } from '../../src/engine/area';
import { isRefusal, type Skill } from '../../src/engine/game';
import { SQUARES } from '../../src/engine/grid';
import type { View } from '../../src/engine/view';
import { Delve } from '../../src/games/caverns/delve';
import { caverns } from '../../src/games/caverns/game';
import { choicesFor } from '../../src/games/caverns/rules/commands';
import { type CavernsSetup, Known } from '../../src/games/caverns/state';
import { loadCavernsContent } from '../../src/storage/caverns-content';
import { expand } from '../../src/ui/plain/shorthand';
import { drawn } from '../support/drawn';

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

export { heroWith } from '../support/hero';

export const ARTEFACTS = ['Axe', 'Chainmail', 'Boots', 'Elixir', 'Tome'];

/** A run played through the Game interface. Items go by their short names. */
export function begun(setup: CavernsSetup) {
  const { state, events } = caverns.start(setup);
  const item = (short: string, uses?: number) => {
    const type = setup.content.items.find((one) => one.short === short);
    return { type, uses: uses ?? type.uses?.[1] ?? null, worn: false };
  };
  const run = {
    setup,
    state,
    player: state.player,
    /** Those of the latest `play`. */
    events,
    item,
    /** Plays commands, as plain mode reads them, that must be accepted, and gives the types of their events. */
    play(...commands: string[]) {
      run.events = commands.flatMap((typed) => {
        const offers = choicesFor(run.delve(), typed.split(' ')[0]);
        const command = `${expand(typed, { offers, question: null } as View, caverns.controls)}`;
        const result = caverns.step(setup, state, command);
        if (isRefusal(result)) throw new Error(`${command}: ${result.refused}`);
        return result;
      });
      return run.events.map((event) => event.type);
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
    /** Of a copy, since tests change the state behind the view's back. */
    view: () => caverns.view(setup, { ...state }),
    notices: () =>
      run
        .view()
        .notices.map((line) => line.text)
        .join('\n'),
    note: (cave: string) => run.view().chart.landmarks.find(({ mark }) => mark === cave).note,
    delve: () => new Delve(setup, state),
    pack: () => state.player.pack.map(({ type, worn }) => (worn ? `${type.short}*` : type.short)),
    give: (...shorts: string[]) => state.player.pack.push(...shorts.map((short) => item(short))),
    wear(...shorts: string[]) {
      run.give(...shorts);
      for (const gear of state.player.pack.slice(-shorts.length)) run.delve().player.equip(gear);
    },
    /** The words for a potion in commands. */
    flask: (short: string) => run.delve().item(item(short)).handle,
  };
  return run;
}

const CAST = {
  g: { name: 'Goblin', health: 2, attack: 2, defence: 2, damage: 1 },
  h: { name: 'Hobgoblin', health: 8, attack: 5, defence: 4, damage: 4 },
  O: { name: 'Ogre', health: 15, attack: 7, defence: 6, damage: 5 },
  T: { name: 'Troll', health: 24, attack: 10, defence: 8, damage: 7 },
  D: { name: 'Dragon', health: 35, attack: 13, defence: 14, damage: 10, fire: 15, roams: true, rest: 99 },
  b: { name: 'Brannoch', health: 24, attack: 6, defence: 5, damage: 5, roams: true },
  w: { name: 'Wren', health: 8, attack: 4, defence: 2, damage: 3, roams: true },
  t: { name: 'Old Tobit', health: 12, attack: 5, defence: 4, damage: 6, roams: true, mood: 'alert' },
};

/** The standard room, with `row` across its middle. */
export const hall = (row = '@.........') => `
  ############
  #..........#
  W${row}E
  #..........#
  #####S######`;

/**
 * An empty Temple, and a player with round numbers in a drawn cave K, having come in from the west.
 *
 *           C (the entrance)
 *           |
 *   H - I - J - K - L - M
 *       |       |
 *       Q ----- R ----- S
 *
 * `W`, `E` and `S` are mouths. The letters of CAST are creatures: asleep, with a nerve of 9, unless `put` says otherwise.
 */
export function staged(picture = hall(), more: Partial<CavernsSetup> = {}) {
  const run = begun(setupOf('drawn', 'adventurer', { content, quick: false, ...more }));
  const { state, setup } = run;
  const { grid, find } = drawn(picture);
  const [template] = state.creatures;
  const nooks = span([0, SQUARES - 1]).filter((square) => square % 20 > 4 && square % 20 < 10 && grid[square] === '.');
  const mouths = { west: find('W'), east: find('E'), south: find('S') };

  Object.assign(state, { creatures: [], cave: 'K', back: 'west', counter: null });
  Object.assign(state.player, { health: 20, maxHealth: 20, attack: 3, defence: 1, luck: 10, oil: 100, gold: 0 });
  state.player.at = find('@');
  for (const cave of Object.values(state.caves)) cave.items = [];
  Object.assign(state.caves.K, { layout: { grid, mouths, nooks, seen: nowhere() }, known: Known.visited });

  const put = (mark: keyof typeof CAST, cave: string, traits = {}) => {
    const { name, ...stats } = CAST[mark];
    const type = [...setup.content.monsters, ...setup.content.hunters].find((one) => one.name === name);
    const usual = { carries: [], roams: false, rest: 0, fire: 0, mood: 'asleep', nerve: 9, wait: 12, facing: 'east' };
    const one = { ...template, ...usual, id: state.creatures.length, type, cave, at: find(mark), ...stats, ...traits };
    state.creatures.push(one);
    return one;
  };
  const [foe] = Object.keys(CAST).flatMap((mark) => (find(mark) < 0 ? [] : put(mark, 'K')));
  const lay = (short: string, at = state.player.at + 2) =>
    state.caves[state.cave].items.push({ item: run.item(short), at });
  return Object.assign(run, { foe, find, put, lay });
}

/** As `staged`, with the creature beside the player, and its challenge just made. */
export function challenged(mark: keyof typeof CAST, more: Partial<CavernsSetup> = {}) {
  const run = staged(hall(`@${mark}........`), more);
  Object.assign(run.foe, { mood: 'alert', wait: 1 });
  run.play('wait');
  return run;
}
