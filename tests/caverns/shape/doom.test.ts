import { describe, expect, test } from 'vitest';
import { GROUND } from '../../../src/engine/ground';
import { caverns } from '../../../src/games/caverns/game';
import { raiseDoom } from '../../../src/games/caverns/rules/doom';
import { makeWorld } from '../../../src/games/caverns/world/world';
import { ARTEFACTS, BANE, begun, hall, seeds, setupOf, staged } from '../support';
import { brokenRules } from '../wander';

/** The first artefact is lifted in K, with the next in M, two tunnels east. */
function lifting(omen: string, prepare = (_run) => {}) {
  const run = staged();
  run.put('O', 'M', { carries: ['Boots'] });
  run.state.omens = [omen];
  prepare(run);
  run.lay('Elixir');
  run.play('take elixir');
  return run;
}

test('the changes differ by seed, never repeat, and end in the collapse; Rookie has half as many', () => {
  const deals = (skill) => seeds(10).map((seed) => makeWorld(setupOf(seed, skill)).omens);
  const omens = deals('adventurer');
  expect(new Set(omens.map(String)).size).toBeGreaterThan(7);
  for (const deal of omens) expect([new Set(deal).size, deal.at(-1)]).toEqual([5, 'collapse']);
  for (const deal of deals('rookie')) expect(deal.filter(Boolean)).toHaveLength(3);
});

test('what is to come is hidden', () => {
  const { setup, state } = begun(setupOf('omens'));
  expect(caverns.known(setup, state).state.omens).toEqual([]);
});

describe('each change is told, and shown on the map', () => {
  test('a flood lies across the way ahead, and puts out the lantern', () => {
    const run = lifting('flood');
    expect([run.event('omen').omen, run.note('L')]).toEqual(['flood', 'flooded (10 oil)']);
    expect(run.view().chart.small.join()).toContain('L~');
    expect(run.play('go east')).toContain('quenched');
    expect(run.groundAt(run.player.at)).toBe('water');
  });

  test('a patrol turns out', () => {
    const run = lifting('patrol');
    expect([run.event('omen').caves.length, run.note('L')]).toEqual([2, 'Hobgoblin']);
  });

  test('the Dragon takes wing, and moves every other turn', () => {
    const run = lifting('wings', ({ put }) => put('D', 'P'));
    expect(run.note('P')).toBe('Dragon');
    const dragon = run.state.creatures.at(-1);
    const trail = ['examine', 'examine', 'go west', 'examine'].map((command) => run.play(command) && dragon.cave);
    expect(new Set(trail).size).toBe(3);
  });

  test('a cave-in closes its tunnels for good', () => {
    const run = lifting('cave-in');
    const [cave] = run.state.fallen;
    expect(run.note(cave)).toBe('fallen');
    expect(run.view().chart.landmarks.filter(({ ways }) => ways.includes(` ${cave}`))).toEqual([]);
  });

  test('a bounty sets the hunters on', () => {
    const run = lifting('bounty', ({ put }) => put('R', 'H'));
    expect([run.event('omen').omen, run.note('H')]).toEqual(['bounty', 'Wren']);
  });

  test('a windfall of oil lies off the way', () => {
    const run = lifting('windfall');
    const found = run.view().chart.landmarks.filter(({ note }) => note.startsWith('Oil, Oil'));
    expect(found).toHaveLength(1);
    expect('KLM').not.toContain(found[0].mark);
  });

  test('with nothing to work on, a change gives way to a patrol', () => {
    expect(lifting('wings').event('omen').omen).toBe('patrol');
  });
});

test("no change touches a guard's cave, or puts an artefact out of reach", () => {
  for (const seed of seeds(15)) {
    const run = begun(setupOf(seed));
    const delve = run.delve();
    const guarded = delve.artefactCaves;
    const contents = () => guarded.map((id) => [run.state.caves[id], delve.creaturesIn(id).length]);
    const before = JSON.stringify(contents());
    for (const short of ARTEFACTS.slice(0, 4)) raiseDoom(delve, run.item(short).type);
    expect(JSON.stringify(contents()), seed).toBe(before);
    expect(run.state.blights.filter(({ cave }) => guarded.includes(cave))).toEqual([]);
    for (const cave of guarded) expect(delve.tunnels.distance(delve.entrance, cave)).toBeLessThan(12);
  }
});

test('the Dragon heads for the way that the player must take, not for where they are', () => {
  const headingWith = (guarded: string) => {
    const run = staged();
    run.put('O', guarded, { carries: ['Boots'] });
    const dragon = run.put('D', 'S', { rest: 0 });
    run.play('examine');
    return dragon.heading;
  };
  expect([headingWith('M'), headingWith('Q')]).toEqual(['M', 'R']);
});

describe("the Dragon's trail", () => {
  function hunted() {
    const run = staged();
    run.put('D', 'L', { heading: 'M', home: 'L', spotted: true });
    return run;
  }

  test('burns for some turns, and going in asks first', () => {
    const run = hunted();
    run.play('examine');
    expect(run.note('L')).toBe('burns 4 turns');
    run.play('go east');
    expect(run.view().question).toMatch(/burning, and it will cost you 4 health/);
    run.play('yes');
    expect(run.player.health).toBe(16);
  });

  test('costs what was said on its last turn, though the Dragon starts another fire meanwhile', () => {
    const run = hunted();
    run.play('examine');
    run.state.turn += 3;
    const { tunnels, dragon } = run.delve();
    dragon.data.heading = tunnels.from('M').find(({ to }) => to !== 'L').to;
    run.insist('go east');
    expect([run.state.blights.map(({ cave }) => cave), run.player.health]).toEqual([['L', 'M'], 16]);
  });

  test('dies down', () => {
    const run = hunted();
    run.play('examine');
    run.state.turn += 4;
    expect(run.note('L')).toBe('');
    run.play('go east');
    expect([run.state.cave, run.player.health]).toEqual(['L', 20]);
  });

  test('is not left on the way home to its lair', () => {
    const run = hunted();
    run.wear(...BANE);
    run.play('examine');
    expect(run.state.blights).toEqual([]);
  });
});

describe('Brannoch', () => {
  function ambushed() {
    const run = staged();
    run.put('O', 'M', { carries: ['Tome'] });
    const hunter = run.put('B', 'H');
    run.give('Axe', 'Chainmail', 'Boots', 'Elixir');
    for (const command of ['examine', 'examine']) if (!hunter.hunting) run.play(command);
    return { run, hunter };
  }

  test('gets ahead of the player, with a warning that stays on the map', () => {
    const { run, hunter } = ambushed();
    expect(run.told()).toMatch(/Brannoch lies in wait in the/);
    expect(run.told()).toMatch(/a whetstone east/i);
    expect([hunter.cave, run.note('L')]).toEqual(['L', 'ambush, Brannoch']);
  });

  test('has the mouth covered, but his javelin is marked a move before', () => {
    const { run } = ambushed();
    expect(run.play('go east')).toContain('sprung');
    expect([run.player.health, brokenRules(run)]).toEqual([20, []]);
    expect(run.marked('blow')).toContain(run.player.at);
    expect(run.delve().grid).toContain(GROUND.snare.mark);
    const steps = run.view().offers.filter(({ command }) => /^step (north|south)/.test(command));
    const outcomes = steps.map(({ command }) => run.copy().insist(command));
    expect(outcomes.some((types) => !types.includes('harmed') && !types.includes('stricken'))).toBe(true);
  });

  test('tires of waiting, and lays no second ambush', () => {
    const { run } = ambushed();
    const types = ['west', 'west', 'east', 'west', 'east', 'west', 'east'].flatMap((way) => run.insist(`go ${way}`));
    expect(types).not.toContain('ambush');
    expect(run.note('L')).not.toContain('ambush');
  });

  test('can be led into a guard', () => {
    const run = staged('.....O...\n.........\n.B......@', {
      B: { mood: 'alert', spent: true },
      O: { facing: 'north' },
      player: { lit: false },
    });
    const types = [1, 2, 3, 4].flatMap(() => run.play('wait'));
    expect(types).toContain('brawl');
    expect([run.cast.O.health, run.cast.B.health]).toEqual([10, 12]);
  });
});

describe('Wren', () => {
  function robbed() {
    const run = staged(hall('@R..............'), { R: { mood: 'alert' } });
    run.give('Elixir');
    expect(run.play('wait')).toEqual(expect.arrayContaining(['robbed', 'tumbled']));
    return run;
  }

  test("springs out of reach, and can't be run down", () => {
    expect(robbed().insist('attack')).toContain('bolted');
  });

  test('is stopped by a stone', () => {
    const run = robbed();
    run.play('step east');
    run.play(run.aim('stone', run.foe.at));
    expect(run.foe.dazed).toBeGreaterThan(0);
    run.insist('attack');
    expect(run.litter()).toContain('Elixir');
  });
});
