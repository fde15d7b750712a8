import { describe, expect, test } from 'vitest';
import { Known } from '../../src/games/caverns/state';
import { begun, hall, seeds, setupOf, staged } from './support';

/** An Ogre at its last gasp, and three more camps at one, two and three tunnels. */
function amongCamps(more = {}) {
  const run = staged(hall('@O....'), { player: { lit: false }, O: { health: 1, carries: ['Axe'] }, ...more });
  for (const [cave, prize] of Object.entries({ H: 'Elixir', L: 'Boots', M: 'Chainmail' }))
    run.put('T', cave, { carries: [prize] });
  return run;
}

const scouted = ({ state }) => ['H', 'L', 'M'].filter((cave) => state.caves[cave].known >= Known.scouted);

describe('the runners from a fallen camp', () => {
  test('put the two nearest on the map', () => {
    const run = amongCamps();
    expect(scouted(run)).toEqual([]);
    run.insist('attack');
    expect([scouted(run), run.note('L')]).toEqual([['L', 'M'], expect.stringMatching(/^Troll: Boots .+% alone$/)]);
  });

  test('show only as many as make two', () => {
    const run = amongCamps();
    run.state.caves.H.known = Known.scouted;
    run.insist('attack');
    expect(scouted(run)).toEqual(['H', 'L']);
  });

  test('are not sent on Rookie', () => {
    const run = amongCamps({ skill: 'rookie' });
    expect(run.insist('attack')).not.toContain('runners');
  });
});

describe('a laden helper', () => {
  const laden = () =>
    staged(hall('@g.......O'), { player: { lit: false }, O: { health: 1 }, g: { carries: ['Oil', 'Powder'] } });

  test('is pointed out, and drops its stores if it falls first', () => {
    const run = laden();
    expect(run.notices()).toContain('Laden Goblin has Oil, Powder.');
    expect(run.view().figures.at(-1).conditions).toEqual(['laden']);
    run.insist('attack goblin');
    expect(run.litter()).toEqual(['Oil', 'Powder']);
  });

  test('flees with them if its master does', () => {
    const run = laden();
    run.insist('attack ogre');
    expect([run.isAlive(run.cast.g), run.litter()]).toEqual([false, []]);
  });

  test('is in most camps, and never two to a camp', () => {
    const counts = seeds(10).flatMap((seed) => {
      const { creatures, holders } = begun(setupOf(seed)).delve();
      return holders.map(({ data }) => creatures.filter((one) => one.hasStores && one.data.master === data.id).length);
    });
    expect(Math.max(...counts)).toBe(1);
    expect(counts.filter(Boolean).length).toBeGreaterThan(counts.length / 2);
  });
});
