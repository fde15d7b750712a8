import { describe, expect, test } from 'vitest';
import { AMBUSH_ALONE, outlookOf } from '../../src/games/caverns/outlook';
import { atGate, begun, challenged, hall, seeds, setupOf, staged, times } from './support';

const DARK = { lit: false };
const GUARD = { carries: ['Boots'] };

describe("a guard's shield", () => {
  const SHIELD = 'foe shield: +4 att';

  /** The player has just lifted the Axe, in the Ogre's cave. */
  function afterAxe(picture, more = {}) {
    const run = staged(picture, { player: DARK, ...more, O: { ...GUARD, ...more.O } });
    run.lay('Axe', '@');
    const before = run.edges();
    run.play('take axe');
    const lifting = run.told();
    run.play('no');
    return Object.assign(run, { before, lifting });
  }

  test('is taken up when the Axe is lifted, and the player is told', () => {
    const run = afterAxe(hall('@..O'));
    expect([run.before.includes(SHIELD), run.edges().includes(SHIELD)]).toEqual([false, true]);
    expect(run.lifting).toContain('take up wooden shields');
  });

  test('is worth half as much to a Troll', () =>
    expect(afterAxe(hall('@..O'), { O: { type: 'Troll' } }).edges()).toContain('foe shield: +2 att'));

  test('stays up if the Axe is dropped', () => {
    const run = afterAxe(hall('@..O'));
    run.insist('drop axe');
    expect(run.edges()).toContain(SHIELD);
  });

  test.each([
    ['on Rookie', { skill: 'rookie' }],
    ['asleep', { O: { mood: 'asleep' } }],
  ])('is not there %s', (_, more) => expect(afterAxe(hall('@..O'), more).edges()).not.toContain(SHIELD));

  test('is lost to fire, for longer than the burning lasts', () => {
    const run = afterAxe(hall('@....O'), { player: { lit: true }, O: { snared: 30 } });
    run.play(run.aim('oil', 'O'));
    expect(run.told()).toContain('The Ogre loses its shield to the flames.');
    run.play(...times(8, 'wait'));
    expect([run.foe.burning, run.edges().includes(SHIELD)]).toEqual([0, false]);
  });

  test("counts in the map's chance as it does in the fight", () => {
    const run = afterAxe(hall('@O'));
    const delve = run.delve();
    expect(outlookOf(delve, delve.company[0], AMBUSH_ALONE)).toBeCloseTo(run.view().odds.chance, 3);
    expect(run.view().odds.chance).toBeLessThan(0.9);
  });
});

describe('a crushed guard', () => {
  /** The helpers are too far from the prop to hear the roof come down. */
  function crushed(more = {}, row = "@../'O.......g.h..") {
    const run = staged(hall(row), { player: DARK, ...more, O: { ...GUARD, on: 'roof' } });
    return Object.assign(run, { types: run.play(run.aim('stone', '/')) });
  }

  test('calls every helper within 12 paces, even from sleep', () => {
    const run = crushed({ g: { mood: 'asleep' } });
    expect([run.cast.g.goal, run.cast.h.goal]).toEqual([run.foe.at, run.foe.at]);
    expect(run.told()).toContain('The Ogre howls for help.');
  });

  test('calls nobody from further off, or who is dazed', () => {
    const run = staged(hall("@/'O......h.....g"), { player: DARK, h: { dazed: 5 }, O: { ...GUARD, on: 'roof' } });
    run.play(run.aim('stone', '/'));
    expect([run.cast.g.goal, run.cast.h.goal]).toEqual([null, null]);
  });

  test('is silent on Rookie, and with no helper left', () => {
    expect(crushed({ skill: 'rookie' }).types).not.toContain('cried');
    expect(crushed({}, "@../'O....").types).not.toContain('cried');
  });
});

describe('a guard that the player gets away from', () => {
  /** It is alert, and has come to where the player last was, far from where they are. */
  function eluded(more = {}) {
    const run = staged(hall('@.............O'), { player: DARK, ...more, O: { ...GUARD, ...more.O } });
    const elude = () => {
      Object.assign(run.foe, { mood: 'alert', goal: run.foe.at, intent: null });
      return run.play('wait');
    };
    return Object.assign(run, { elude });
  }

  test('grows vengeful each time that it gives up, but only twice', () => {
    const run = eluded();
    expect(times(3, '').map(() => [run.elude().includes('riled'), run.foe.grudge])).toEqual([
      [true, 1],
      [true, 2],
      [false, 2],
    ]);
  });

  test('does so when it is fled, and not when it is slipped past', () => {
    const [fled, slipped] = [challenged('O', { O: GUARD }), eluded()];
    for (const run of [fled, slipped]) run.insist('go west');
    expect([fled.foe.grudge, slipped.foe.grudge]).toEqual([1, 0]);
  });

  test.each([
    ['on Rookie', { skill: 'rookie' }],
    ['if it guards nothing', { O: { carries: [] } }],
  ])('does not %s', (_, more) => expect(eluded(more).elude()).toEqual(['calmed']));
});

test.each([
  ['g@...O', true],
  ['g@......O', false],
])("with a helper's odds on show in %s, a warning that its master would hear is %s", (row, warns) => {
  const run = staged(hall(row), { player: DARK, g: { facing: 'west' } });
  expect(run.notices().includes('This fight would rouse the Ogre.')).toBe(warns);
  run.insist('attack');
  expect(run.cast.O.mood === 'alert').toBe(warns);
});

test('the warning stands beside the question about a helper that was picked by name', () => {
  const run = staged(hall('@...g.O'), { player: DARK, g: { facing: 'east' }, O: { facing: 'east' } });
  expect(run.notices()).not.toContain('would rouse');
  run.play('attack goblin');
  expect(run.notices()).toContain('This fight would rouse the Ogre.');
});

test('the warning counts the walk to a helper, which has the odds while the Dragon cannot be fought', () => {
  const run = staged(hall('@......g.D'), { player: DARK, g: { facing: 'east' }, D: { facing: 'east' } });
  expect(run.notices()).toContain('This fight would rouse the Dragon.');
  run.insist('attack');
  expect(run.cast.D.mood).toBe('alert');
});

test.each(['adventurer', 'master'])('on %s, two Ogres and two Trolls hold the lesser artefacts', (skill) => {
  for (const seed of seeds(10)) {
    const holders = begun(setupOf(seed, skill))
      .delve()
      .holders.map(({ name }) => name);
    expect(holders.sort(), seed).toEqual(['Dragon', 'Ogre', 'Ogre', 'Troll', 'Troll']);
  }
});

test('a chaser loses one step in four to the Boots', () => {
  const stepsIn8 = (...gear) => {
    const run = staged(hall('@................h'), { h: { mood: 'alert', spent: true } });
    run.wear(...gear);
    run.play(...times(8, 'wait'));
    return run.find('h') - run.foe.at;
  };
  expect([stepsIn8(), stepsIn8('Boots')]).toEqual([8, 6]);
});

test("the Dragon's breath sets off gas that it stands in", () => {
  const run = staged(hall('@....D'), { D: { on: 'gas', mood: 'alert', facing: 'west' } });
  run.insist('step north');
  expect([run.groundAt(run.foe.at), run.foe.health]).toEqual(['floor', 23]);
});

test.each([
  ['O', 'Wise to stones.'],
  ['T', 'Wise to stones (helpers).'],
])('the camp of %s says who is wise to stones', (mark, notice) => {
  const run = staged(hall(`@.....${mark}`), { player: DARK, [mark]: GUARD });
  run.state.word = [['stones']];
  expect(run.notices()).toContain(notice);
});

test.each([
  ['east', 'Stay lit, and the Ogre sees you.'],
  ['west', 'Stay, and the Ogre sees you.'],
])('near an Ogre facing %s, the lamp is blamed only if dousing it would do', (facing, notice) =>
  expect(staged(hall('@.O'), { O: { facing } }).notices()).toContain(notice),
);

test("the lamp's notice gives no odds that are a helper's", () => {
  const run = staged(hall('g@.T'), { player: DARK, g: { mood: 'alert', spent: true } });
  expect(run.notices()).toContain('Lamp would dazzle the Troll.');
});

test('nobody slips out unnoticed past a Keeper that has chased them', () => {
  const run = atGate(hall('K...............@.'), { player: DARK, K: { wary: true, facing: 'west' } });
  expect(run.play('go east')).toEqual(expect.not.arrayContaining(['slipped']));
  expect(run.state.cave).toBe('L');
});
