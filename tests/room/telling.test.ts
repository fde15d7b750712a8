import { describe, expect, test } from 'vitest';
import { holds, squaresOf } from '../../src/engine/area';
import { ALL_SQUARES, isEdge, squareAt, xOf, yOf } from '../../src/engine/grid';
import { percent } from '../../src/engine/odds';
import { room } from '../../src/games/room/game';
import { loadTips } from '../../src/storage/texts';
import { readings } from '../../src/ui/plain/describe';
import { hall, staged } from './support';

const aboutOf = (run, name: string) => run.view().figures.find((figure) => figure.name === name).about;

test('the pack lists the key, then the tools, then the chests', () => {
  const run = hall({ '@': [2, 2], $: [3, 2], k: [4, 2] });
  run.play('ee');
  expect(run.view().pack.entries.map(({ name }) => name)).toEqual(['Key', 'Pebble x3', 'Flare', 'Box']);
});

test("the draught's tip holds whether or not the key has been lifted", () => {
  expect(new Map(loadTips('room')).get('draught')).toBe('The draught comes from the exit. The key opens it.');
});

test("the key's gleam tells of the exit, and not of everything else that it shows", () => {
  const run = hall({ '@': [2, 2], k: [3, 2], $: [17, 2], S: [17, 11], '>': [19, 9] });
  expect(run.send('step east')).toMatchObject([{ type: 'key' }, { type: 'spotted', thing: 'Exit' }]);
  expect(run.view().figures.map(({ name }) => name)).toEqual(['Exit', 'Box', 'Spider']);
});

test('nothing is told after a death', () => {
  const run = hall({ '@': [5, 5], S: [6, 5] }, { twist: 'storm', skill: 'master' });
  run.state.moves = 7;
  run.state.player.health = 1;
  expect(run.play('.')).toEqual(['struck', 'slain']);
});

test("the status keeps the twist's name", () => {
  const run = hall({ '@': [5, 5] }, { twist: 'wind' });
  run.play('..........');
  expect(readings(run.view())).toContain('Twist East Wind');
  expect(readings(hall({ '@': [5, 5] }).view()).join()).not.toContain('Twist');
});

test('a squib counts down to its bang, and says what hides it', () => {
  const run = hall({ '@': [2, 5], S: [5, 5] }, { tools: ['squib'] });
  run.play('throw squib 3 east');
  expect(run.notices()).toContain('The squib bangs in 5 turns.\nIt lies under the Spider.');
  expect(run.play('....')).not.toContain('bang');
  expect(run.notices()).toContain('The squib bangs in 1 turn.');
  expect(run.play('.')).toContain('bang');
  expect(run.notices()).not.toContain('squib');
});

test('a wound that betters the odds shows in the edges and beside the map', () => {
  const run = hall({ '@': [2, 5], S: [5, 5] }, { strength: 7 });
  run.state.player.health = 2;
  expect(JSON.stringify(run.view())).not.toContain('wounded');
  run.monster('S').health = 6;
  run.play('.');
  const { odds, chart } = run.view();
  expect(percent(odds.chance)).toBe('28%');
  expect(odds.edges.at(-1)).toMatchObject({ label: 'Spider wounded', effect: 'health 6/14' });
  expect(chart.small.join('\n')).toMatch(/Spider +7\* 28%\n.*\* wounded/);
  expect(chart.legend).toContain('  wounded; bites neighbours');
});

test("the Jailer's walk is said to be bounded, and the Watchman's is not", () => {
  const run = hall({ '@': [5, 5], J: [7, 5], W: [5, 7], k: [8, 4] });
  expect(aboutOf(run, 'Jailer')).toContain("turns back 7 paces from the key's place, however far the key rings");
  expect(aboutOf(run, 'Watchman')).not.toContain('key');
  expect(run.view().chart.legend).toEqual(expect.arrayContaining(['  marches up to 7 from key', '  marches a line']));
  expect(room.narrate(run.setup, { type: 'keeper', foe: 'Jailer', skill: 5, ring: 7 }).text).toContain('up to 7');
});

describe('cornered', () => {
  function deadEnd(tools = []) {
    const run = staged('#####\n#@.H#\n#####', { tools });
    run.play('clap');
    return run;
  }

  test('a notice names the least wound, and only the tools that would stop the blow', () => {
    const run = deadEnd(['flare', 'whetstone']);
    expect(run.notices()).toMatch(
      /^Cornered: no step or wait is safe.\nYour flare could save you.\nLeast wound: wait, -5 health./,
    );
    expect(run.play('throw flare 1 east')).not.toContain('struck');
    expect(run.notices()).not.toContain('Cornered');
  });

  test('it says when any wound would kill', () => {
    const run = deadEnd();
    run.state.player.health = 5;
    expect(run.notices()).toContain('Even the least wound would kill.');
  });

  test('it names a foe that can be fought', () => {
    expect(staged('####\n#@S#\n####').notices()).toContain('You could fight the Spider.');
  });

  test('one unmarked step is enough for it to say nothing', () => {
    expect(staged('#####\n#.@S#\n#####').notices()).not.toContain('Cornered');
  });
});

test.each([1, 2, 7, 9])('in an east wind, from column %i the key may be wherever it would hum as it does', (x) => {
  const run = hall({ '@': [x, 5], k: [4, 7] }, { twist: 'wind' });
  const reading = (at: number) => Math.abs(xOf(at) + 3 - x) + Math.abs(yOf(at) - 5);
  const { known, key } = run.state.memory;
  const alike = ALL_SQUARES.filter((at) => !isEdge(at) && !holds(known, at) && reading(at) === reading(squareAt(4, 7)));
  expect(alike.length).toBeGreaterThan(1);
  expect(squaresOf(key)).toEqual(alike);
});
