import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../src/engine/game';
import { OPPOSITE } from '../../src/engine/grid';
import { TypeIndex } from '../../src/games/caverns/content/content';
import { creatureOf } from '../../src/games/caverns/creatures/kinds';
import { caverns } from '../../src/games/caverns/game';
import { isCharm } from '../../src/games/caverns/items/charms';
import { assumedEdgesAgainst, outlookAgainst } from '../../src/games/caverns/outlook';
import { TUNING } from '../../src/games/caverns/skills';
import { DRAGON_FLOOR } from '../../src/games/caverns/world/fairness';
import { ARTEFACTS, begun, content, heroWith, seeds, setupOf, span, spread } from './support';

/** The fixed table, written out afresh so that an edit to monsters.csv shows. */
const MONSTERS = {
  Goblin: { health: [2, 3], attack: span([2, 4]), defence: [2, 3], damage: [1], fire: [0] },
  Hobgoblin: { health: [6, 8, 10], attack: span([4, 6]), defence: span([3, 5]), damage: [3, 4], fire: [0] },
  Ogre: { health: [12, 15, 18], attack: span([6, 8]), defence: span([5, 7]), damage: span([4, 6]), fire: [0] },
  Troll: { health: [20, 24, 28], attack: span([8, 11]), defence: span([6, 9]), damage: span([6, 8]), fire: [0] },
  Dragon: {
    health: [30, 35, 40],
    attack: span([11, 15]),
    defence: span([11, 17]),
    damage: [9, 10, 11],
    fire: [10, 15],
  },
};
const types = TypeIndex.of(content);
const isArtefact = ({ type }) => types.item(type).kind === 'artefact';
const roleOf = ({ type }) => types.breed(type).type.role;
/** Not a helper or a beast, which come with a set piece. */
const isDealt = (one) => one.master === null && roleOf(one) !== 'beast';
const WORLDS = 250;

describe.each(SKILLS)('over many seeds on %s', (skill) => {
  const tuning = TUNING[skill];
  const runs = seeds(WORLDS).map((seed) => begun(setupOf(seed, skill, { quick: false })));
  const creatures = runs.flatMap(({ state }) => state.creatures);
  const litterOf = ({ state }) => Object.values(state.caves).flatMap(({ items }) => items.map(({ item }) => item));
  const seedsWhere = (isFaulty) => runs.filter(isFaulty).map(({ setup }) => setup.seed);

  test('the player is rolled by the table', () => {
    const all = (name) => spread(runs.map(({ player }) => player[name]));
    expect(all('health')).toEqual(span([16, 24]));
    expect(all('luck')).toEqual(span([8, 12]));
    expect(all('gold')).toEqual(span(tuning.purse));
    expect(all('oil')).toEqual(span(tuning.oil));
    expect(all('oil')[0]).toBeGreaterThanOrEqual(175);
    expect(seedsWhere(({ player }) => player.attack !== Math.floor(player.health / 6))).toEqual([]);
    expect(seedsWhere(({ player }) => player.defence !== Math.floor(player.attack / 2))).toEqual([]);
    expect(seedsWhere((run) => String(run.pack()) !== 'Map,Sword*,Lantern,Food')).toEqual([]);
  });

  test.each(Object.entries(MONSTERS))('every %s is within its table', (name, table) => {
    const kin = creatures.filter(({ type }) => type === name);
    for (const [stat, allowed] of Object.entries(table)) {
      const rolled = spread(kin.map((one) => one[stat]));
      // Fairness may rule out the fiercest Dragons.
      expect(allowed).toEqual(name === 'Dragon' ? expect.arrayContaining(rolled) : rolled);
    }
  });

  test.each([
    ['Goblin', 0.4],
    ['Hobgoblin', 0.5],
  ])('a %s carries an ordinary item at its rate', (name, rate) => {
    const kin = creatures.filter(({ type }) => type === name);
    const loot = kin.flatMap(({ carries }) => carries);
    expect(Math.abs(kin.filter(({ carries }) => carries.length > 0).length / kin.length - rate)).toBeLessThan(0.05);
    expect(loot.filter(isArtefact)).toEqual([]);
  });

  const isLaden = ({ master, carries }) => master !== null && carries.length > 1;

  test('a laden helper has oil and one meal', () => {
    const loads = creatures.filter(isLaden).map(({ carries: [oil, food] }) => `${oil.type}, ${food.uses} ${food.type}`);
    expect([...new Set(loads)]).toEqual(['Lamp Oil, 1 Provisions']);
  });

  test('uses and amounts are within the table', () => {
    const owners = creatures.filter((one) => !isLaden(one));
    const items = [...runs.flatMap(litterOf), ...owners.flatMap(({ carries }) => carries)];
    const usesOf = (name) => spread(items.filter(({ type }) => type.startsWith(name)).map(({ uses }) => uses));
    expect(['Provisions', 'Potion', 'Gems', 'Gold'].map(usesOf)).toEqual([[2, 3, 4], [1, 2], [1, 2, 3], span([6, 12])]);
  });

  test('an Ogre or a Troll guards an artefact and two charms of one use, or else sleeps on gems and oil', () => {
    const brutes = creatures.filter(({ type, master }) => ['Ogre', 'Troll'].includes(type) && master === null);
    const charms = content.items.filter(isCharm).map(({ name }) => name);
    const kindOf = (item) =>
      isArtefact(item) ? 'artefact' : charms.includes(item.type) ? `charm ${item.uses}` : item.type;
    const hoards = brutes.map(({ carries, mood }) => `${mood} on ${carries.map(kindOf)}`);
    expect(new Set(hoards)).toEqual(new Set(['watching on artefact,charm 1,charm 1', 'asleep on Gems,Lamp Oil']));
  });

  test('each of the five artefacts has a guard, and the one Dragon has the Tome', () => {
    for (const run of runs) {
      const held = run.state.creatures.flatMap((one) =>
        one.carries.filter(isArtefact).map((item) => `${run.typeOf(item).short} ${roleOf(one)}`),
      );
      expect(held.sort()).toEqual(ARTEFACTS.map((name) => `${name} ${name === 'Tome' ? 'dragon' : 'brute'}`).sort());
    }
    expect(creatures.filter((one) => roleOf(one) === 'dragon')).toHaveLength(WORLDS);
    expect(runs.flatMap(litterOf).filter(isArtefact)).toEqual([]);
  });

  test('the skill sets how many guards, wanderers, hunters and loose items there are', () => {
    const counts = (wanted) => spread(runs.map(({ state }) => state.creatures.filter(wanted).length));
    expect(counts((one) => isDealt(one) && roleOf(one) === 'minion' && !one.roams)).toEqual([tuning.guards]);
    expect(counts((one) => roleOf(one) === 'minion' && one.roams)).toEqual([tuning.wanderers]);
    expect(counts(({ type }) => 'greeting' in types.breed(type).type)).toEqual(span(tuning.hunters));
    expect(
      spread(
        runs.map(
          ({ state }) =>
            Object.values(state.caves).flatMap(({ items }) => items.filter(({ at }) => at === null)).length,
        ),
      ),
    ).toEqual([tuning.litter]);
  });

  test('all but helpers and beasts have a cave of their own, and nothing is at the entrance', () => {
    const isCrowded = ({ state }) =>
      state.creatures.some(({ cave }) => cave === state.cave) ||
      new Set(state.creatures.filter(isDealt).map(({ cave }) => cave)).size !== state.creatures.filter(isDealt).length;
    expect(seedsWhere(isCrowded)).toEqual([]);
    expect(seedsWhere(({ state }) => state.caves[state.cave].items.length > 0)).toEqual([]);
  });

  test('three maps come up, each of 20 caves with three reversible tunnels', () => {
    const maps = new Set(runs.map(({ setup }) => setup.content.map));
    expect([...maps].map(({ caves }) => caves.length)).toEqual([20, 20, 20]);
    for (const { caves } of maps) {
      for (const { id, exits } of caves) {
        const back = Object.entries(exits).map(
          ([way, to]) => caves.find((cave) => cave.id === to).exits[OPPOSITE[way]],
        );
        expect(back).toEqual([id, id, id]);
      }
    }
  });

  test('with the basket, some order of planned fights is all at or above the floor, on a route that the oil covers', () => {
    const isUnfair = (run) => {
      run.play('basket');
      const { player, tunnels, entrance } = run.delve();
      const { wrath } = run.state;
      const canFinish = (guards, cave, moves) => {
        if (guards.length === 0) return (moves + tunnels.distance(cave, entrance)) * 3.5 <= player.data.oil;
        const { pack } = player.data;
        return guards.some((guard) => {
          player.data.pack = pack.map((item) => ({ ...item }));
          const foe = creatureOf(guard, types);
          const shields = tuning.isCunning && !guards.some(({ carries }) => carries[0].type.endsWith('Axe'));
          const circumstances = { extraWound: wrath[5 - guards.length] ?? 0, favour: tuning.favour, shields };
          const win = outlookAgainst(player, foe, circumstances, assumedEdgesAgainst(foe));
          // The tables may hold no Dragon that a frail player could bring to the floor.
          if (!foe.canBeFoughtBy(player) || win < (roleOf(guard) === 'dragon' ? DRAGON_FLOOR : tuning.floor))
            return false;
          const prize = { ...guard.carries[0] };
          player.stow(prize);
          if (types.item(prize.type).slot) player.equip(prize);
          const rest = guards.filter((other) => other !== guard);
          return canFinish(rest, guard.cave, moves + tunnels.distance(cave, guard.cave));
        });
      };
      return !canFinish(
        run.state.creatures.filter(({ carries }) => carries.some(isArtefact)),
        entrance,
        0,
      );
    };
    expect(seedsWhere((run) => isUnfair(run.copy()))).toEqual([]);
  });
});

test('a seed has one world for every name, hero and basket', () => {
  const worldOf = (seed, more, ...commands) => {
    const run = begun(setupOf(seed, 'adventurer', { quick: false, ...more }));
    run.play(...commands);
    const { creatures, caves, looks, pedlary } = run.state;
    return { creatures, caves, looks, pedlary, survey: caverns.survey(run.setup) };
  };
  for (const seed of seeds(4)) {
    const usual = worldOf(seed, {}, 'basket');
    expect(worldOf(seed, { name: 'Zed' }, 'leave')).toEqual(usual);
    expect(worldOf(seed, { hero: heroWith({ str: 5, con: -3, int: 4, cha: 6 }, 20) }, 'buy oil', 'leave')).toEqual(
      usual,
    );
  }
});
