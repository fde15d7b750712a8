import { describe, expect, test } from 'vitest';
import { GROUND } from '../../src/engine/ground';
import { percent } from '../../src/engine/odds';
import { HELPLESS, JOINING, termsWith } from '../../src/games/caverns/encounter/edges';
import { LASTS } from '../../src/games/caverns/encounter/harm';
import { caverns } from '../../src/games/caverns/game';
import { FIGHT_REACH } from '../../src/games/caverns/rules/fighting';
import { TUNING } from '../../src/games/caverns/skills';
import { BANE, challenged, hall, staged, times } from './support';

const DARK = { lit: false };
/** An Ogre's numbers, on one that doesn't rage. */
const CALM = { type: 'Troll' };
const brute = (more = {}) => challenged('O', { ...more, O: { ...CALM, ...more.O } });
const duelIn = (run) => termsWith(run.delve(), run.delve().company[0]).duel;

/** What the edges come to in the duel, against a bare challenge. */
function gainsIn(run) {
  const [bare, duel] = [duelIn(brute()), duelIn(run)];
  const gains = {
    lead: duel.player.attack - duel.foe.attack - (bare.player.attack - bare.foe.attack),
    ambush: duel.ambush,
    extraWound: duel.extraWound,
    burn: duel.burn,
  };
  return Object.fromEntries(Object.entries(gains).filter(([, gain]) => gain !== 0));
}

const stance = (kind) => GROUND[kind].stance.attack;

test.each([
  ['none', {}, [], {}],
  ['an ambush', { O: { mood: 'watching' } }, ['player ambush'], { ambush: 6 }],
  ['high ground', { player: { on: 'ledge' } }, ['player high ground'], { lead: stance('ledge') }],
  ['low ground', { O: { on: 'ledge' } }, ['foe high ground'], { lead: -stance('ledge') }],
  ['level ground', { O: { on: 'ledge' }, player: { on: 'ledge' } }, [], {}],
  ...['water', 'deep', 'mud', 'oil'].flatMap((on) => [
    [`the foe in ${on}`, { O: { on } }, [`player ${GROUND[on].stance.edge}`], { lead: -stance(on) }],
    [`the player in ${on}`, { player: { on } }, [`foe ${GROUND[on].stance.edge}`], { lead: stance(on) }],
  ]),
  ...['dazed', 'dazzled', 'snared'].map((name) => [name, { O: { [name]: 3 } }, [`player ${name}`], { lead: HELPLESS }]),
  ...['dazed', 'snared'].map((name) => [
    `you ${name}`,
    { player: { [name]: 3 } },
    [`foe ${name}`],
    { lead: -HELPLESS },
  ]),
  ['burning', { O: { burning: 3 } }, ['player burning'], { burn: 1 }],
  ['hurt', { O: { maxHealth: 18 } }, ['player hurt'], {}],
  ['vengeful', { O: { grudge: 2 } }, ['foe vengeful'], { lead: -2, extraWound: 2 }],
  [
    'three at once',
    { O: { on: 'mud', dazed: 3 }, player: { on: 'ledge' } },
    ['player dazed', 'player high ground', 'player mired'],
    { lead: HELPLESS + stance('ledge') - stance('mud') },
  ],
])('the edge %s is named, counted, and fought with', (_, more, names, gains) => {
  const run = brute(more);
  const { chance } = run.view().odds;
  expect(run.edges().map((edge) => edge.split(':')[0])).toEqual(names);
  expect(gainsIn(run)).toEqual(gains);
  run.insist('attack');
  expect(run.event('fight').chance).toBeCloseTo(chance, 3);
});

test("beginner's luck is an edge in attack, on Rookie", () => {
  const run = brute({ skill: 'rookie' });
  expect([run.edges(), gainsIn(run)]).toEqual([
    [`player favour: +${TUNING.rookie.favour} att`],
    { lead: TUNING.rookie.favour },
  ]);
});

test('an ambush takes at most half of a hardy foe, and all of any other', () => {
  const ambushOn = (mark) => {
    const run = staged(hall(`@${mark}`), { player: DARK });
    run.wear('Axe');
    run.insist('attack');
    return run.event('blow').foeHealth;
  };
  expect(['O', 'T', 'h'].map(ambushOn)).toEqual([8, 12, 0]);
});

describe('helpers', () => {
  const withHelper = (paces, h = {}) =>
    staged(hall(`@O${'.'.repeat(paces - 1)}h`), { O: { ...CALM, mood: 'alert' }, h });

  test.each([
    ['unaware', {}],
    ['alert', { mood: 'alert' }],
  ])('who are %s join from so far, and no further', (name, traits) => {
    expect(gainsIn(withHelper(JOINING[name], traits))).toEqual({ lead: -1, extraWound: 1 });
    expect(gainsIn(withHelper(JOINING[name] + 1, traits))).toEqual({});
  });

  test.each([{ mood: 'asleep' }, { dazed: 2 }, { snared: 2 }, { master: null }])('keep out if %j', (traits) =>
    expect(gainsIn(withHelper(1, traits))).toEqual({}),
  );

  test('each count', () => {
    const run = staged('.g.\n@Oh\n...', { O: { ...CALM, mood: 'alert' } });
    expect([gainsIn(run), run.view().odds.edges[0].label]).toEqual([{ lead: -2, extraWound: 2 }, '2 helpers']);
  });

  test("can't reach a narrow place", () => {
    const run = staged('#..\n@Oh\n#..', { O: { ...CALM, mood: 'alert' } });
    expect([gainsIn(run), run.edges()]).toEqual([{}, ['player narrow: no helpers']]);
  });

  test('scatter when their master falls', () => {
    const run = withHelper(3);
    run.player.attack = 99;
    expect(run.play('attack').slice(-2)).toEqual(['beaten', 'scattered']);
    expect(run.state.creatures).toEqual([]);
  });

  test.each([
    [FIGHT_REACH, 1, 'alert'],
    [FIGHT_REACH + 1, 0, 'watching'],
  ])('killed %i paces from their master leave it a grudge of %i, and %s', (paces, grudge, mood) => {
    const run = staged(hall(`@g${'.'.repeat(paces - 2)}O`), { player: { ...DARK, attack: 99 } });
    run.play('attack');
    expect(run.foe).toMatchObject({ grudge, mood });
  });
});

describe('Doom', () => {
  function doomed(O) {
    const run = brute({ O });
    Object.assign(run.state, { wrath: [0, 1, 3], lifted: ["Krang's Chainmail", 'Boots of Speed'] });
    run.wear('Chainmail');
    return run;
  }

  test("adds to a guard's wounds, past armour, and so to the price of fleeing it", () => {
    const run = doomed({ carries: ['Elixir'] });
    expect(run.edges()).toEqual(['foe doom: +3 dmg']);
    run.play('flee');
    expect(run.event('fled').wound).toBe(4);
  });

  test('does nothing for a monster with no artefact', () => expect(doomed({}).edges()).toEqual([]));

  test('rises once for each artefact, and dropping one takes nothing back', () => {
    const run = staged();
    run.lay('Elixir');
    run.play('take elixir', 'drop elixir', 'take elixir', 'drop elixir');
    expect(run.state.lifted).toEqual(['Elixir Maxima']);
  });
});

test("the Dragon's fire is an edge until it is spent", () => {
  const edgesWith = (spent) => {
    const run = challenged('D', { D: { spent } });
    run.wear(...BANE);
    return run.edges();
  };
  expect([edgesWith(false), edgesWith(true)]).toEqual([['foe fire: 7 first'], []]);
});

describe('lighting the lantern', () => {
  test.each([
    ['bad', 'would dazzle a helper but rouse its master', 'g@O'],
    ['good', 'would raise the odds', '@T'],
  ])('is offered in a %s tone where it %s', (tone, _, row) => {
    const run = staged(hall(row), { player: { ...DARK, attack: 7 } });
    const { notices, odds } = run.view();
    run.play('lamp');
    expect(run.view().odds.chance < odds.chance).toBe(tone === 'bad');
    expect(notices).toContainEqual({ tone, text: expect.stringMatching(/^Lamp would dazzle/) });
  });

  test('in a face dazzles it for a while, but rouses it', () => {
    const run = staged(hall('@.O'), { O: { facing: 'west' }, player: DARK });
    const promise = run.notices();
    run.play('lamp');
    expect(promise).toContain(`would dazzle the Ogre: ${percent(run.view().odds.chance)}`);
    expect(run.notices()).toContain(`Ogre dazzled for ${LASTS.dazzle - 1} more moves.`);
    expect(run.edges()).toEqual([`player dazzled: +${HELPLESS} att`]);
    run.play(...times(LASTS.dazzle - 1, 'wait'));
    expect(run.foe.dazzled).toBe(0);
  });

  test('says why it would not dazzle', () => {
    const run = staged(hall('@.O'), { O: { facing: 'east' }, player: DARK });
    expect(run.notices()).toContain('No dazzle: the Ogre looks away.');
  });

  test('dazzles the light-shy from behind, and keeps the ambush', () => {
    const run = staged(hall('@.T'), { player: DARK });
    run.play('lamp');
    expect(run.edges()).toEqual(['player ambush: 6 first', `player dazzled: +${HELPLESS} att`]);
  });

  test.each([
    ['from behind', hall('@.O'), {}],
    ['who stands in light', '...\n@.O\n.."', { facing: 'west' }],
    ['who is alert', hall('@.O'), { mood: 'alert', facing: 'west' }],
  ])('dazzles nobody else %s', (_, picture, O) => {
    expect(staged(picture, { O, player: DARK }).play('lamp')).not.toContain('stricken');
  });
});

test('wounds that the walk would add to are not told as present ones', () => {
  const hurtIn = (row, more) =>
    staged(hall(row), { O: { health: 10, maxHealth: 15, ...more }, player: { lit: false } })
      .view()
      .odds.edges.find(({ name }) => name === 'hurt').label;
  expect(hurtIn('@....O....', {})).toBe('Ogre hurt');
  expect(hurtIn('@....O....', { burning: 2 })).toBe('Then Ogre hurt');
});

test('the narrow places that can be looked at are those that keep helpers out', () => {
  const run = staged('...#....\n@..1.Og.\n...#....');
  const squares = caverns.vantages(run.view()).map(({ at }) => at);
  expect([run.find('1'), run.player.at].map((square) => squares.includes(square))).toEqual([true, false]);
});
