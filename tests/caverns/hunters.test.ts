import { describe, expect, test } from 'vitest';
import { stepsApart } from '../../src/engine/grid';
import { isOpen } from '../../src/engine/ground';
import { newCreature } from '../../src/games/caverns/creatures/creature-data';
import { patchFrom } from '../../src/games/caverns/encounter/squares';
import { LOW_OIL } from '../../src/games/caverns/lantern';
import { arrive, depart } from '../../src/games/caverns/rules/arrival';
import { ARTEFACTS, begun, challenged, hall, seeds, setupOf, staged } from './support';

describe('the thief', () => {
  function robbed(arrange, more = {}) {
    const run = challenged('R', more);
    arrange(run);
    run.play('wait');
    return run;
  }
  const escaped = (run) => {
    for (let left = 40; left > 0 && run.foe.cave === 'K'; left--) run.play('wait');
    return run;
  };

  test('takes an artefact that is not in use, and runs deeper in, marked on the map', () => {
    const run = escaped(robbed(({ wear, give }) => [wear('Axe'), give('Elixir')]));
    expect(run.pack().slice(4)).toEqual(['Axe*']);
    expect(run.foe.carries).toEqual([run.item('Elixir')]);
    expect('LR').toContain(run.foe.cave);
    expect(run.note(run.foe.cave)).toMatch(/^Wren: Elixir/);
  });

  test('takes oil rather than worn gear, and never the last of it', () => {
    const rich = robbed(({ wear }) => wear('Axe', 'Chainmail', 'Boots'));
    expect(rich.pack()).toHaveLength(7);
    expect(rich.player.oil + rich.foe.carries[0].uses).toBe(100);
    expect(robbed(({ player }) => Object.assign(player, { oil: 3 })).player.oil).toBe(2);
  });

  test('sets off the warning if she leaves the oil low', () => {
    expect(robbed(({ player }) => Object.assign(player, { oil: LOW_OIL })).event('guttering')).toBeDefined();
  });

  test('can be chased down with letters alone, and gives it all back', () => {
    for (const seed of seeds(12)) {
      const run = escaped(robbed(({ give, wear }) => [give('Elixir'), wear('Axe')], { seed }));
      for (let left = 40; left > 0 && run.state.creatures.length > 0; left--) {
        const { tunnels } = run.delve();
        const gap = ({ to }) => tunnels.distance(to, run.foe.cave);
        const [way] = tunnels.from(run.state.cave).toSorted((a, b) => gap(a) - gap(b));
        expect(run.insist(run.foe.cave === run.state.cave ? 'attack' : `go ${way.direction}`)).not.toContain('robbed');
      }
      run.play('take elixir');
      expect(run.state.turn, seed).toBeLessThan(10);
    }
  });
});

describe('the sellsword', () => {
  test('speaks and challenges, and fleeing him then costs a wound', () => {
    const run = challenged('B');
    expect(run.events.map(({ type }) => type)).toEqual(['spoke', 'challenged']);
    run.play('flee');
    expect(run.player.health).toBe(16);
  });

  test('can be outrun before he does', () => {
    const run = staged(hall('@........B'), { B: { mood: 'alert' } });
    expect(run.play('go west')).toEqual(['place', 'cues']);
  });

  test('fights harder for each artefact lifted, whatever the armour, and dropping one gains nothing', () => {
    const run = challenged('B');
    run.wear('Axe', 'Chainmail', 'Boots');
    run.give('Elixir');
    run.state.lifted = run.player.pack.slice(-4).map(({ type }) => type);
    const { odds } = run.view();
    expect(run.edges()).toEqual(['foe ruthless: +4 att, +1 dmg']);
    expect(run.notices()).toContain('lose 2 health');
    run.play('drop elixir');
    expect(run.view().odds).toEqual(odds);
  });

  test('can be beaten, and leaves his loot with a parting word', () => {
    const run = challenged('B');
    run.foe.carries = [run.item('Gold')];
    run.player.attack = 30;
    expect(run.play('attack', 'take gold').slice(-3)).toEqual(['spoke', 'beaten', 'took']);
  });
});

test('a hunter who stalks closes in more often on one who carries artefacts', () => {
  const approaches = (artefacts) =>
    seeds(60).filter((seed) => {
      const run = staged(hall(), { seed });
      const hunter = run.put('R', 'M');
      run.give(...artefacts);
      run.play('examine');
      return hunter.cave === 'L';
    }).length;
  expect(approaches(ARTEFACTS)).toBeGreaterThan(2 * approaches([]));
});

test("in a guarded cave the pedlar keeps by the tunnel, and in nobody's way", () => {
  for (const seed of seeds(4)) {
    const run = begun(setupOf(seed));
    const delve = run.delve();
    for (const { data } of delve.holders) {
      const pedlar = newCreature('Old Tobit', { health: 12, attack: 5, defence: 4, damage: 6, fire: 0 }, []);
      delve.spawn({ ...pedlar, cave: data.cave, roams: true });
      depart(delve, data.cave, delve.tunnels.from(data.cave)[0].direction);
      arrive(delve);
      const { at } = run.state.creatures.at(-1);
      expect(stepsApart(at, run.player.at), seed).toBeLessThanOrEqual(5);
      const reached = patchFrom([run.player.at], (square) => square !== at && isOpen(delve.grid, square));
      expect(reached.length + 1).toBe(patchFrom([run.player.at], (square) => isOpen(delve.grid, square)).length);
    }
  }
});
