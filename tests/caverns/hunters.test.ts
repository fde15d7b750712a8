import { describe, expect, test } from 'vitest';
import { LOW_OIL } from '../../src/games/caverns/lantern';
import { ARTEFACTS, challenged, hall, seeds, staged } from './support';

describe('the thief', () => {
  function robbed(arrange, more = {}) {
    const run = staged(hall('@w........'), more);
    Object.assign(run.foe, { mood: 'alert', wait: 1 });
    arrange(run);
    run.play('wait');
    return run;
  }

  test('takes an artefact that is not in use, and runs deeper in, marked on the map', () => {
    const run = robbed(({ wear, give }) => [wear('Axe'), give('Elixir')]);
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
    for (const seed of seeds(30)) {
      const run = robbed(({ give, wear }) => [give('Elixir'), wear('Axe')], { seed });
      for (let left = 40; left > 0 && run.state.creatures.length > 0; left--) {
        const { tunnels } = run.delve();
        const gap = ({ to }) => tunnels.distance(to, run.foe.cave);
        const [way] = tunnels.from(run.state.cave).toSorted((a, b) => gap(a) - gap(b));
        expect(run.play(run.foe.cave === run.state.cave ? 'attack' : `go ${way.direction}`)).not.toContain('robbed');
      }
      run.play('take elixir');
      expect(run.state.turn, seed).toBeLessThan(10);
    }
  });
});

test('with the Boots on, standing still lets the thief come within a first blow', () => {
  const run = staged(hall('@......w..'));
  run.wear('Axe', 'Boots');
  run.foe.mood = 'alert';
  while (run.foe.at - run.player.at > 2) expect(run.play('wait')).toEqual([]);
  expect(run.play('attack')).toContain('beaten');
});

describe('the sellsword', () => {
  test('speaks and challenges, and fleeing him then costs a wound', () => {
    const run = challenged('b');
    expect(run.events.map(({ type }) => type)).toEqual(['spoke', 'challenged']);
    run.play('flee');
    expect(run.player.health).toBe(16);
  });

  test('can be outrun before he does', () => {
    const run = staged(hall('@........b'));
    run.foe.mood = 'alert';
    expect(run.play('go west')).toEqual(['place', 'cues']);
  });

  test('fights harder for each artefact, whatever the armour', () => {
    const run = challenged('b');
    run.wear('Axe', 'Chainmail', 'Boots');
    expect(run.view().figures.at(-1).about).toContain('attack 9');
    expect(run.notices()).toContain('Fleeing costs 2');
  });

  test('can be beaten, and leaves his loot with a parting word', () => {
    const run = challenged('b');
    run.foe.carries = [run.item('Gold')];
    run.player.attack = 30;
    expect(run.play('attack', 'take gold').slice(-3)).toEqual(['spoke', 'beaten', 'took']);
  });
});

test.each(['b', 'w'])('the hunter %s closes in more often on one who carries artefacts', (mark) => {
  const approaches = (artefacts) =>
    seeds(60).filter((seed) => {
      const run = staged(hall(), { seed });
      const hunter = run.put(mark, 'M');
      run.give(...artefacts);
      run.play('examine');
      return hunter.cave === 'L';
    }).length;
  expect(approaches(ARTEFACTS)).toBeGreaterThan(2 * approaches([]));
});
