import { expect, test } from 'vitest';
import { areaOf, around, squaresOf } from '../../src/engine/area';
import { SKILLS } from '../../src/engine/game';
import { room } from '../../src/games/room/game';
import { expand } from '../../src/ui/plain/shorthand';
import { hall, playOut, seeds, setupOf } from './support';

const games = (bot, count: number) => seeds(1, count).map((seed) => playOut(setupOf(seed), bot));
const wins = (played) => played.filter(({ view }) => view.outcome === 'won');

test('the careful bot wins most rooms, by all three ways out, and the old recipe and recklessness do not', () => {
  const careful = games('careful', 40);
  expect(careful.filter(({ view }) => !view.ending)).toEqual([]);
  expect(wins(careful).length).toBeGreaterThanOrEqual(34);
  for (const way of ['unseen', 'ladder', 'trap'])
    expect(wins(careful).filter(({ state }) => state.way === way).length).toBeGreaterThan(5);
  const recipe = games('recipe', 30);
  expect(recipe.flatMap(({ commands }) => commands).filter((command) => /^(throw|use|clap)/.test(command))).toEqual([]);
  expect(wins(recipe).length).toBeLessThan(15);
  expect(wins(games('reckless', 30)).length).toBeLessThan(8);
}, 60_000);

test('on Master, a wrong step in twenty loses many rooms that care wins', () => {
  const won = (bot) => wins(seeds(1, 30).map((seed) => playOut(setupOf(seed, 'master'), bot))).length;
  expect(won('clumsy')).toBeLessThan(0.7 * won('careful'));
}, 60_000);

test.each(SKILLS)(
  'the solver wins every %s room, with no fight under 90%%',
  (skill) => {
    for (const seed of seeds(1, 15)) {
      const setup = setupOf(seed, skill);
      const { state } = room.start(setup);
      const events = room.solve(setup).flatMap((command) => room.step(setup, state, command));
      expect(state.end).toEqual({ kind: 'escaped' });
      expect(events.filter(({ type, chance }) => type === 'fight' && chance < 0.9)).toEqual([]);
    }
  },
  60_000,
);

test('a bot never points a tool at a keeper that it only remembers', () => {
  const run = hall({ '@': [4, 5], O: [8, 5], k: [16, 10] }, { tools: ['glass'], strength: 30, vows: ['hush'] });
  // It stands just where the key is thought to lie and every step is marked, so changing places looks best.
  Object.assign(run.state.memory, { known: areaOf([run.find('@')]), traces: [], key: around(run.find('O'), 1) });
  const blows = squaresOf(around(run.find('@'), 1));
  const known = { ...room.known(run.setup, run.state), remembered: [run.monster('O')], chestsLeft: 0, blows };
  const { command, reason } = room.bot('careful').advise(known);
  expect(reason).toBe('Get near enough to place the keeper.');
  expect(run.send(command)).not.toHaveProperty('refused');
});

test('a hint can be given under a question that the player brought on', () => {
  const run = hall({ '@': [2, 5], O: [3, 5] }, { strength: 30 });
  run.play('e');
  expect(room.bot('careful').advise(room.known(run.setup, run.state)).command).toBe('no');
});

test("plain mode's short forms reach the room's verbs", () => {
  const run = hall({ '@': [2, 5] }, { tools: ['felt'] });
  expect(['c', 'u felt'].map((line) => expand(line, run.view(), room.controls))).toEqual(['clap', 'use felt']);
});
