import { describe, expect, test } from 'vitest';
import { Known } from '../../src/games/caverns/state';
import { begun, hall, seeds, setupOf, staged, times } from './support';

/** An Ogre at its last gasp, and three more camps at one, two and three tunnels. */
function amongCamps(more = {}) {
  const run = staged(hall('@O....'), { player: { lit: false }, O: { health: 1, carries: ['Axe'] }, ...more });
  for (const [cave, prize] of Object.entries({ H: 'Elixir', L: 'Boots', M: 'Chainmail' }))
    run.put('T', cave, { carries: [prize] });
  return run;
}

const scouted = ({ state }) => ['H', 'L', 'M'].filter((cave) => state.caves[cave].known >= Known.scouted);

describe('the tracks from a fallen camp', () => {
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

  test('are not left on Rookie', () => {
    const run = amongCamps({ skill: 'rookie' });
    expect(run.insist('attack')).not.toContain('tracks');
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

  test('runs with them if its master does, and drops them if it is caught', () => {
    const run = laden();
    Object.assign(run.cast.g, { snared: 30 });
    run.insist('attack ogre');
    expect([run.litter(), run.notices()]).toEqual([[], expect.stringContaining('Goblin west: Oil, Powder.')]);
    run.insist('attack');
    expect(run.litter()).toEqual(['Oil', 'Powder']);
  });

  test('takes them away if it is not', () => {
    const run = laden();
    run.insist('attack ogre');
    expect([run.play(...times(8, 'wait')), run.state.creatures, run.litter()]).toEqual([['escaped'], [], []]);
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

describe("a guard's two charms", () => {
  function spoils(...pack) {
    const run = staged(hall('@O....'), {
      player: { lit: false },
      O: { health: 1, carries: ['Elixir', 'Horn', 'Claw'] },
    });
    run.state.offerings = [run.foe.carries.slice(1).map(({ type }) => type)];
    run.give(...pack);
    run.insist('attack');
    return run;
  }

  test('fall with it, and taking one destroys the other', () => {
    const run = spoils();
    expect(run.play('take horn')).toEqual(['took', 'crumbled']);
    expect([run.litter(), run.state.offerings]).toEqual([['Elixir'], []]);
  });

  test('are left by "take all", which lifts the artefact even if that is all', () => {
    const run = spoils();
    run.play('take all');
    expect([run.pack().at(-1), run.litter()]).toEqual(['Elixir', ['Horn', 'Claw']]);
  });

  test('are both kept on offer until a full pack has made room', () => {
    const run = spoils(...times(8, 'Hood'));
    run.play('take horn', 'no');
    expect(run.litter()).toEqual(['Elixir', 'Horn', 'Claw']);
    run.insist('take claw');
    expect([run.pack().at(-1), run.litter()]).toEqual(['Claw', ['Elixir', 'Hood']]);
  });
});
