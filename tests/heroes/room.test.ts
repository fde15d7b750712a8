import { describe, expect, test } from 'vitest';
import { holds } from '../../src/engine/area';
import { squareAt } from '../../src/engine/grid';
import { isOpen } from '../../src/engine/ground';
import { KNACKS } from '../../src/engine/hero';
import { room } from '../../src/games/room/game';
import { hall, heroWith, playOut, seeds, setupOf } from '../room/support';

const heroOf = (talents) => ({ ...heroWith({}), ...talents });
const knacked = (knack: string, things, more = {}) =>
  hall({ '@': [5, 5], ...things }, { hero: heroOf({ knack }), ...more });

/** The same scene for a hero with the trait, and for one without. */
const withAndWithout = (trait: string, things = {}, more = {}) =>
  [trait, null].map((each) => hall({ '@': [5, 5], ...things }, { hero: heroOf({ trait: each }), ...more }));

/** Plays a command, and says yes if it asks. */
const insist = (run, command: string) => [...run.play(command), ...(run.state.question ? run.play('yes') : [])];

describe('knacks', () => {
  test('topple opens a wall, and dazes what is behind it', () => {
    const run = knacked('topple', { '#': [6, 5], O: [7, 5] });
    insist(run, 'use topple');
    expect([isOpen(run.state.room.grid, squareAt(6, 5)), run.monster('O').ailment]).toEqual([true, 'dazed']);
    expect(run.send('use topple').refused).toMatch(/^Not here/);
  });

  test('a bad aim says what the knack needs', () => {
    const run = knacked('hush', { O: [6, 5] });
    expect(run.send('use hush 1 south').refused).toBe("It needs a monster that isn't alert.");
  });

  test('voice draws a sleeper to a square that no pebble could reach', () => {
    const run = knacked('voice', { O: [12, 7] });
    run.play('use voice 10 east');
    expect(run.monster('O').goal).toBe(squareAt(15, 5));
  });

  test('hush lets the key be lifted beside its keeper', () => {
    const run = knacked('hush', { k: [6, 5], O: [7, 5] });
    run.play('use hush 2 east');
    expect(insist(run, 'e')).not.toContain('robbed');
    expect([run.monster('O').ailment, run.state.way]).toEqual(['dozing', 'trap']);
  });

  test('thicket slows a hunter', () => {
    const reached = ['use thicket 4 east', 'wait'].map((first) => {
      const run = knacked('thicket', { O: [12, 5] });
      run.monster('O').hunt = 20;
      for (const command of [first, 'wait', 'wait', 'wait']) insist(run, command);
      return run.where('O')[0];
    });
    expect(reached[0]).toBeGreaterThan(reached[1]);
  });

  test('shove drives a monster back, or into a wall', () => {
    const open = knacked('shove', { O: [6, 5] });
    insist(open, 'use shove 1 east');
    expect(open.where('O')).toEqual([10, 5]);
    const walled = knacked('shove', { O: [6, 5], '#': [8, 5] });
    insist(walled, 'use shove 1 east');
    expect([walled.where('O'), walled.monster('O').ailment]).toEqual([[7, 5], 'dazed']);
  });

  test('leap clears a wall, and lands unheard', () => {
    const run = knacked('leap', { '#': [6, 5], O: [9, 5] });
    expect(run.play('use leap 3 east')).not.toContain('roused');
    expect([run.state.player.at, run.monster('O').timer]).toEqual([squareAt(8, 5), 0]);
  });

  test('challenge brings a monster to your side, where it waits', () => {
    const run = knacked('challenge', { O: [10, 5] });
    insist(run, 'use challenge 5 east');
    expect([run.where('O'), run.monster('O').recovery]).toEqual([[6, 5], 2]);
    expect(run.view().odds.edges).toEqual([]);
  });

  test('pin holds a hunter for four moves', () => {
    const run = knacked('pin', { O: [11, 5] });
    run.monster('O').hunt = 20;
    for (const command of ['use pin 6 east', 'wait', 'wait', 'wait', 'wait']) insist(run, command);
    expect(run.where('O')).toEqual([11, 5]);
    insist(run, 'wait');
    expect(run.where('O')).not.toEqual([11, 5]);
  });

  test('swap changes places with a sleeper, in no time', () => {
    const run = knacked('swap', { O: [9, 5] });
    run.play('use swap 4 east');
    expect([run.state.player.at, run.where('O'), run.state.moves]).toEqual([squareAt(9, 5), [5, 5], 0]);
  });

  test('kindle halves health for good, and the preview says so', () => {
    const run = knacked('kindle', { O: [9, 5] });
    expect(room.preview(run.setup, run.state, 'use kindle 4 east').lines[0].text).toBe('The Ogre loses 5 health.');
    insist(run, 'use kindle 4 east');
    expect(run.monster('O').health).toBe(5);
  });

  test('dread sends even a hunter running', () => {
    const run = knacked('dread', { O: [7, 5] });
    run.monster('O').hunt = 20;
    for (const command of ['use dread 2 east', 'wait', 'wait', 'wait']) insist(run, command);
    expect(run.where('O')).toEqual([14, 5]);
  });

  test('light shows a far place for good, and dazes what is there', () => {
    const run = knacked('light', { O: [13, 6], $: [15, 5] });
    expect(run.play('use light 8 east')).toEqual(expect.arrayContaining(['dazed', 'spotted']));
    run.play('.....');
    expect(holds(run.view().sight, squareAt(15, 5))).toBe(true);
  });

  test('a knack has two uses', () => {
    const run = knacked('voice', {});
    run.play('use voice 2 east', 'use voice 2 east');
    expect(run.send('use voice 2 east')).toHaveProperty('refused');
  });

  test.each(KNACKS)('the careful bot plays a room out with %s', (knack) => {
    expect(playOut(setupOf(knack, 'adventurer', { hero: heroOf({ knack }) }), 'careful').view.ending).not.toBeNull();
  });

  test('the careful bot uses a knack', () => {
    const play = (seed: number) => playOut(setupOf(seed, 'master', { hero: heroOf({ knack: 'pin' }) }), 'careful');
    expect(seeds(1, 20).some((seed) => play(seed).commands.some((each) => each.startsWith('use pin')))).toBe(true);
  });
});

describe('traits', () => {
  test('stone-sense: walls are known beyond the light', () => {
    const runs = withAndWithout('stone-sense', { '#': [9, 5] });
    expect(runs.map((run) => run.view().ground[5][9])).toEqual(['#', ' ']);
  });

  test('keen-ears: a sleeper is placed from 11 paces', () => {
    expect(withAndWithout('keen-ears', { O: [16, 5] }).map(({ state }) => state.memory.traces.length)).toEqual([1, 0]);
  });

  test('light-feet: a step wakes nobody, and leaves no trail', () => {
    const runs = withAndWithout('light-feet', { O: [7, 5] });
    expect(runs.map((run) => insist(run, 'e').includes('roused'))).toEqual([false, true]);
    expect(runs.map(({ state }) => state.player.trail.length)).toEqual([0, 1]);
  });

  test('resolve: a third use', () => {
    const { state } = hall({ '@': [5, 5] }, { hero: heroOf({ knack: 'pin', trait: 'resolve' }) });
    expect(state.player.tools.filter((tool) => tool === 'pin')).toHaveLength(3);
  });

  test('scales: a blow wounds 1 less', () => {
    const wounds = withAndWithout('scales', { O: [6, 5] }).map((run) => {
      run.monster('O').hunt = 20;
      insist(run, 'wait');
      return run.state.player.maxHealth - run.state.player.health;
    });
    expect(wounds).toEqual([4, 5]);
  });

  test('scales: the question before a blow gives the wound that follows', () => {
    const [run] = withAndWithout('scales', { S: [7, 5] }, { skill: 'rookie', strength: 8 });
    run.play('e');
    const { question } = run.view();
    run.play('yes');
    expect(question).toContain(`strike you for ${run.state.player.maxHealth - run.state.player.health} of`);
  });

  test('tinker: a squib to start with', () => {
    expect(withAndWithout('tinker').map(({ state }) => state.player.tools.includes('squib'))).toEqual([true, false]);
  });

  test('long-arm: a pebble goes 8 paces', () => {
    const [long, short] = withAndWithout('long-arm');
    expect(long.play('throw pebble 8 east')).toContain('tool');
    expect(short.send('throw pebble 8 east').refused).toMatch(/Too far/);
  });

  test('savage: the odds count 2 more on an ambush', () => {
    const [savage, mild] = withAndWithout('savage', { O: [6, 5] }).map((run) => run.view().odds);
    expect(savage.edges.at(-1)).toMatchObject({ name: 'savage', effect: '2 first' });
    expect(savage.chance).toBeGreaterThan(mild.chance);
  });

  test('night-eyes: 2 paces more of light', () => {
    const [keen, usual] = withAndWithout('night-eyes').map((run) => run.view().light);
    expect(keen - usual).toBe(2);
  });
});
