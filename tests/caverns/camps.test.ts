import { describe, expect, test } from 'vitest';
import { caverns } from '../../src/games/caverns/game';
import { arrive, depart } from '../../src/games/caverns/rules/arrival';
import { Known } from '../../src/games/caverns/state';
import { report } from '../../src/ui/plain/report';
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
    staged(hall('@g.......O'), {
      player: { lit: false },
      O: { health: 1 },
      g: { carries: ['Oil', 'Powder'], laden: true },
    });

  test('is not made of one that pockets thrown gold', () => {
    const run = staged(hall('@...1.g.....O'), { player: { lit: false, gold: 5 }, g: { carries: ['Snare'] } });
    run.play(run.aim('gold', '1'), 'wait', 'wait', 'wait');
    expect([run.cast.g.carries.length, run.notices().includes('Laden')]).toEqual([2, false]);
  });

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
    expect([run.litter(), run.notices()]).toEqual([[], expect.stringMatching(/Goblin \d+W: Oil, Powder/)]);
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

describe("a camp's Sight line", () => {
  function entered() {
    const run = begun(setupOf('sight'));
    const delve = run.delve();
    const { data } = delve.creatures.find((one) => one.name === 'Ogre' && delve.isGuard(one));
    const outside = run.view();
    depart(delve, data.cave, delve.tunnels.from(data.cave)[0].direction);
    arrive(delve);
    const { sight } = run.setup.content.pieces.find(({ name }) => name === delve.here.data.piece.name);
    return { run, guard: data, outside, arrival: delve.events, sight, own: delve.here.cave.description };
  }

  function fell(run, guard) {
    Object.assign(guard, { health: 1, attack: 0 });
    Object.assign(run.player, { health: 99, maxHealth: 99, attack: 30 });
    run.insist(`attack ${guard.type.toLowerCase()}`);
  }

  test("stands in for the cave's own description until the guard falls", () => {
    const { run, guard, sight, own } = entered();
    expect(run.view().place.description).toBe(sight);
    fell(run, guard);
    expect(run.view().place.description).toBe(own);
  });

  test('is said once in plain mode, and so is the description, at the fall', () => {
    const { run, guard, outside, arrival, sight, own } = entered();
    let last = outside;
    const counts = (events) => {
      const narrated = events.map((event) => ({ type: event.type, ...caverns.narrate(run.setup, event) }));
      const said = report(narrated, run.view(), last).join('\n');
      last = run.view();
      return [sight, own].map((text) => said.split(text).length - 1);
    };
    expect(counts(arrival)).toEqual([1, 0]);
    run.play('wait');
    expect(counts(run.events)).toEqual([0, 0]);
    fell(run, guard);
    expect(counts(run.events)).toEqual([0, 1]);
    run.play('wait');
    expect(counts(run.events)).toEqual([0, 0]);
  });
});
