import { describe, expect, test } from 'vitest';
import { percent } from '../../src/engine/odds';
import { makeWorld } from '../../src/games/caverns/world/world';
import { challenged, hall, seeds, setupOf, staged, times } from './support';

const DARK = { lit: false };

test.each([
  ['rookie', false],
  ['adventurer', true],
])('on %s, whether an alert Ogre rages is %s', (skill, rages) => {
  expect(challenged('O', { skill }).edges().includes('foe raging: +2 att')).toBe(rages);
  expect(challenged('O', { skill, O: { dazed: 2 } }).edges()).not.toContain('foe raging: +2 att');
  expect(staged(hall('@O'), { skill, player: DARK }).edges()).not.toContain('foe raging: +2 att');
});

describe('a guard that uses its prize', () => {
  test('has a boon for each artefact, bar a Troll with the Axe, and none on Rookie', () => {
    const boons = (skill) =>
      new Set(
        seeds(12)
          .flatMap((seed) => makeWorld(setupOf(seed, skill)).creatures)
          .flatMap(({ type, boon, carries }) => (boon ? `${type} ${boon} ${carries[0].type.split(' ').at(-1)}` : [])),
      );
    expect(boons('adventurer')).toEqual(
      new Set([
        'Ogre armed Axe',
        ...['mailed Chainmail', 'nimble Speed', 'aglow Maxima'].flatMap((boon) => [`Ogre ${boon}`, `Troll ${boon}`]),
      ]),
    );
    expect(boons('rookie').size).toBe(0);
  });

  test('has 2 more attack with the Axe', () =>
    expect(staged(hall('@O'), { O: { boon: 'armed' }, player: DARK }).edges()).toContain('foe armed: +2 att'));

  test('is dazed by a rockfall in the Chainmail, but not wounded, and the player is told why', () => {
    const run = staged(hall("@../'O"), { O: { boon: 'mailed', on: 'roof' }, player: DARK });
    run.play(run.aim('stone', '/'));
    expect([run.foe.health, run.foe.dazed > 0]).toEqual([15, true]);
    expect(run.told()).toContain('shrugs off the fall: in the Chainmail, only a fight wounds it.');
  });

  test('is neither mired nor snared in the Boots', () => {
    expect(
      staged(hall('@O'), { O: { boon: 'nimble', on: 'mud' }, player: DARK })
        .edges()
        .join(),
    ).not.toContain('mired');
    const run = staged(hall('@....1.v.O'), { O: { boon: 'nimble', beat: ['1'] }, player: DARK });
    expect(run.play(...times(3, 'wait'))).not.toContain('stricken');
  });

  test("can't be dazzled by the lantern in the glow of the Elixir", () => {
    const run = staged(hall('@.O'), { O: { boon: 'aglow', facing: 'west' }, player: DARK });
    expect(run.play('lamp')).not.toContain('stricken');
  });
});

describe('a monster on an errand', () => {
  test('pushes past a fellow who stands in a narrow way, as marked, and gets there', () => {
    const run = staged('######......\n@..1....g.O.\n######......'.replaceAll('......\n', '####..\n'), { player: DARK });
    run.play(run.aim('food', '1'));
    Object.assign(run.foe, { mood: 'searching', goal: run.find('1') + 2, linger: 9 });
    for (const command of times(9, 'wait')) {
      const marked = run.marked('step');
      const before = run.state.creatures.map(({ at }) => at);
      run.play(command);
      expect(run.state.creatures.flatMap(({ at }, nth) => (at === before[nth] ? [] : at)).sort()).toEqual(
        marked.sort(),
      );
    }
    expect([run.foe.at, run.cast.g.at]).toEqual([run.find('1') + 2, run.find('g')]);
  });

  test('that is coming to the player is shown with the odds of waiting for it', () => {
    const run = staged(hall('@;...O'), { O: { mood: 'alert', type: 'Troll' } });
    const [, waits, chance] = /Wait (\d) moves? for it here: (.*)\./.exec(run.notices());
    run.play(...times(Number(waits), 'wait'));
    expect(run.view().odds.chance).toBeCloseTo(Number.parseInt(chance.replace('>', ''), 10) / 100, 1);
    expect(run.edges().join()).toContain('mired');
  });

  test('is not worth waiting for if the odds are better now', () =>
    expect(staged(hall('@.T'), { T: { mood: 'alert', dazed: 3 } }).notices()).not.toContain('Wait'));
});

test('a bare attack means a challenger beside the player, before a guard two paces off', () => {
  const run = staged(hall('h@.O'), { h: { mood: 'alert' }, O: { dazed: 9 } });
  expect(run.view().odds.foe).toBe('Hobgoblin');
});

test('a blow that is marked on the player is the first notice', () => {
  expect(staged(hall('@...O'), { O: { mood: 'alert' } }).notices()).toMatch(/^Stay, and a blow lands on you!/);
});

test('each tunnel gives a stone, up to three', () => {
  const run = staged(hall(), { player: { stones: 1 } });
  expect(['go west', 'go east', 'go west'].map((command) => run.play(command) && run.player.stones)).toEqual([2, 3, 3]);
});

describe("the notice of a guard's best side", () => {
  const facing = (picture: string) => staged(picture, { O: { facing: 'west' }, player: { lit: false } });

  test('gives the odds that are then found there', () => {
    const run = facing('.......\n@...O^.\n.......');
    const [, chance] = /From its east side, now: (.*)\./.exec(run.notices());
    run.player.at = run.find('^');
    expect([percent(run.view().odds.chance), run.notices()]).toEqual([chance, expect.not.stringContaining('From its')]);
  });

  test('names no side that is further off than a daze lasts', () => {
    const noticesAt = (dazed: number) =>
      staged('.......\n...@O^.\n.......', { O: { dazed, attack: 9 }, player: { lit: false } }).notices();
    expect([noticesAt(5), noticesAt(1)].map((text) => text.includes('From its east'))).toEqual([true, false]);
  });

  test("names no side that can't be walked to", () =>
    expect(facing('....###\n@...O^#\n....###').notices()).not.toContain('From its'));
});
