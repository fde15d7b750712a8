import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { upgradedSetup, upgradedState } from '../../src/engine/run/upgrade';
import { termsWith } from '../../src/games/caverns/encounter/edges';
import { caverns } from '../../src/games/caverns/game';
import { Known } from '../../src/games/caverns/state';
import { readRunFile } from '../../src/storage/runs/run-file';
import { begun, resumed, setupOf } from './support';

const RUNS = ['shop', 'trader', 'question', 'challenge', 'theft', 'dragon-hunting', 'way-home', 'hero', 'own-map'];

describe.each(RUNS)('the run %s, from rules 1,', (name) => {
  const stored = readRunFile(join(__dirname, '../fixtures/rules-1/runs', `${name}.run`));
  const [old, oldSetup] = [stored.state, stored.header.setup];
  const setup = upgradedSetup(caverns, 1, oldSetup);
  const run = resumed(setup, upgradedState(caverns, 1, setup, old));
  const named = ({ type, uses, worn }) => ({ type: type.name, uses, worn });

  test('keeps its player, its creatures and its caves', () => {
    const { health, maxHealth, attack, defence, luck, oil, gold, gems, lit, at, pack } = old.player;
    expect(run.player).toMatchObject({ health, maxHealth, attack, defence, luck, oil, gold, gems, lit, at });
    expect(run.player.pack).toEqual(pack.map(named));
    expect(run.state).toMatchObject({ cave: old.cave, turn: old.turn, counter: old.counter, looks: old.looks });
    expect(run.state.question?.command).toBe(old.question?.command);
    expect(run.state.creatures).toMatchObject(
      old.creatures.map(({ type, health, attack, defence, damage, fire, cave, mood, carries }) => ({
        type: type.name,
        health,
        attack,
        defence,
        damage,
        fire,
        cave,
        mood,
        carries: carries.map(named),
      })),
    );
    for (const [id, { layout, items, searches, known }] of Object.entries(old.caves)) {
      const lying = items.map(({ item, at }) => ({ item: named(item), at }));
      expect(run.state.caves[id]).toMatchObject({ piece: null, items: lying, searches, known });
      expect(run.state.caves[id].layout?.grid).toBe(layout?.grid);
    }
  });

  test('keeps its own map and items, so the Axe is as it was', () => {
    expect(setup.content).toMatchObject({ map: oldSetup.content.map, items: oldSetup.content.items });
  });

  test('gets no harder: no guard has a helper, a trick or Doom, and an ambush is whole', () => {
    const late = run.copy();
    late.state.lifted = ['one', 'two', 'three', 'four'];
    const delve = late.delve();
    for (const guard of delve.creatures.filter(({ kind }) => kind === 'monster')) {
      guard.data.mood = 'watching';
      const { duel, edges } = termsWith(delve, guard);
      const tricks = guard.type.role === 'dragon' ? ['breath'] : [];
      expect([guard.data.master, guard.type.moves, duel.extraWound]).toEqual([null, tricks, 0]);
      expect(edges.find((edge) => edge.name === 'ambush').blow).toBeGreaterThanOrEqual(2 * duel.player.damage);
    }
  });
});

test('the map marks a big sleeper that has been heard only in a world of rules 1, where it may have an artefact', () => {
  const stored = readRunFile(join(__dirname, '../fixtures/rules-1/runs/trader.run'));
  const signsBy = (run) => {
    const brute = run.delve().creatures.find(({ isBig, data }) => isBig && !data.roams && data.cave !== run.state.cave);
    brute.data.mood = 'asleep';
    run.state.caves[brute.data.cave].known = Known.heard;
    return run.view().chart.small.join().includes(`${brute.data.cave}?`);
  };
  const setup = upgradedSetup(caverns, 1, stored.header.setup);
  expect(signsBy(resumed(setup, upgradedState(caverns, 1, setup, stored.state)))).toBe(true);
  expect(signsBy(begun(setupOf('1')))).toBe(false);
});
