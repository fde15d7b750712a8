import { describe, expect, test } from 'vitest';
import { aimed } from '../../src/engine/aim';
import { Dice } from '../../src/engine/dice';
import { SIZE, stepsApart, wayTowards } from '../../src/engine/grid';
import { KNACKS, TRAITS } from '../../src/engine/hero';
import { TacticSearch } from '../../src/games/caverns/bots/search';
import { COMMANDS } from '../../src/games/caverns/rules/commands';
import { Known } from '../../src/games/caverns/state';
import { begun, hall, heroWith, seeds, setupOf, staged } from '../caverns/support';
import { anyCommand, brokenRules, inSetPiece } from '../caverns/wander';

function playing(talents, picture: string, { player = {}, ...more } = {}) {
  const hero = { ...heroWith({}), ...talents };
  const run = staged(picture, { hero, player: { lit: false, ...player }, ...more });
  const use = (mark: string | number) => run.play(aimed(`use ${hero.knack}`, run.player.at, run.find(mark)));
  return Object.assign(run, { use });
}

const knacked = (knack: string, picture: string, more = {}) => playing({ knack }, picture, more);

/** The same scene for a hero with the trait, and for one without. */
const withAndWithout = (trait: string, picture: string, more = {}) =>
  [trait, null].map((each) => playing({ trait: each }, picture, more));

describe('knacks', () => {
  test('topple brings a pillar down on whoever is beyond it', () => {
    const run = knacked('topple', hall('@.|.O.....'));
    run.use('|');
    expect([run.foe.health, run.groundAt(run.find('|'))]).toEqual([10, 'rubble']);
    expect(run.foe.dazed).toBeGreaterThan(0);
  });

  test('or a wall on a foe beside it', () => {
    const run = knacked('topple', '@.........\n..O.......\n..#.......');
    run.use(run.foe.at + SIZE);
    expect([run.foe.health, run.groundAt(run.foe.at + SIZE)]).toEqual([10, 'wall']);
  });

  test('voice calls every helper from behind a wall, and leaves their master', () => {
    const run = knacked('voice', '@.#1....g.\n..#.....O.\n..#....g..');
    run.use(run.find('1') + 2);
    expect(run.state.creatures.map(({ goal }) => goal === run.find('1') + 2)).toEqual([false, true, true]);
  });

  test('hush puts a helper to sleep, and so out of the fight', () => {
    const run = knacked('hush', '.h........\n@O........\n..........');
    expect(run.edges().join()).toContain('helpers');
    run.use('h');
    expect(run.cast.h.mood).toBe('asleep');
    expect(run.edges().join()).not.toContain('helpers');
  });

  test('thicket grows cover across a gaze', () => {
    const run = knacked('thicket', '@.........\n....1.2.O.\n..........', {
      O: { facing: 'west' },
      player: { lit: true },
    });
    expect(run.isWatched(run.find('1') - 1)).toBe(true);
    run.use('1');
    expect([run.groundAt(run.find('1')), run.isWatched(run.find('1') - 1)]).toEqual(['thicket', false]);
  });

  test('shove drives a foe 3 squares back, or against rock', () => {
    const open = knacked('shove', hall('@O..;.....'));
    open.use('O');
    expect(open.groundAt(open.foe.at)).toBe('mud');
    const cornered = knacked('shove', hall('@O|.......'));
    cornered.use('O');
    expect(cornered.edges()).toContain('player dazed: +2 att');
  });

  test('leap crosses rubble and a gaze unnoticed', () => {
    const run = knacked('leap', '..O.......\n@,,,1.....\n..........', { O: { facing: 'south' } });
    run.use('1');
    expect([run.player.at, run.foe.mood]).toEqual([run.find('1'), 'watching']);
  });

  test('challenge brings a guard on alone', () => {
    const run = knacked('challenge', hall('@...Oh....'));
    run.use('O');
    expect(run.foe.mood).toBe('alert');
    expect(run.cast.h.dazed).toBeGreaterThan(0);
    expect(run.edges().join()).not.toMatch(/helpers|ambush/);
  });

  test('pin snares a foe from afar, and it turns to look', () => {
    const run = knacked('pin', hall('@....O....'));
    run.use('O');
    expect(run.foe).toMatchObject({ snared: 4, facing: 'west' });
  });

  test('swap leaves a sleeper asleep on your ground, and is no use against the alert', () => {
    const run = knacked('swap', hall('@...O.....'), { O: { mood: 'asleep' }, player: { on: 'mud' } });
    run.use('O');
    expect([run.player.at, run.groundAt(run.foe.at), run.foe.mood]).toEqual([run.find('O'), 'mud', 'asleep']);
    const alert = knacked('swap', hall('@...O.....'), { O: { mood: 'alert' } });
    expect(alert.refusal('use swap 4 east')).toMatch(/^Not here/);
  });

  test('kindle sets a foe alight for no oil', () => {
    const run = knacked('kindle', hall('@....T....'));
    run.use('T');
    expect([run.foe.burnt, run.player.oil, run.player.lit]).toEqual([true, 100, false]);
  });

  test('dread turns an alert foe away, open to an ambush', () => {
    const run = knacked('dread', hall('@O........'), { O: { mood: 'alert' } });
    run.use('O');
    expect(run.player.health).toBe(20);
    expect(run.foe).toMatchObject({ mood: 'searching', facing: 'east', goal: run.find('O') + 5 });
  });

  test('light dazzles from afar, and glows on', () => {
    const run = knacked('light', hall('@..1O.....'));
    run.use('1');
    expect([run.foe.dazzled, run.groundAt(run.find('1'))]).toEqual([3, 'fungus']);
  });

  test('a knack has three uses, which the pack counts', () => {
    const run = knacked('voice', hall('@.1......s.......O'));
    for (const left of [3, 2, 1]) {
      expect(run.view().pack.entries.at(-1).name).toBe(`Voice x${left}`);
      run.use('1');
    }
    expect(run.refusal('use voice 2 east')).toBe('Your knack is spent.');
  });

  test("the bots' search finds a knack", () => {
    const run = knacked('topple', hall('@.|.T.....'), { player: { stones: 0, oil: 15 } });
    const tactic = new TacticSearch(run.delve(), { foeId: run.foe.id }, new Dice('search')).run({
      moves: 3000,
      enough: 1,
      ploys: true,
    });
    expect(tactic.commands.join()).toContain('use topple');
  });

  test('no knack or trait changes the world', () => {
    const worldFor = (hero) => begun(setupOf('alike', 'adventurer', { hero, quick: false })).state.creatures;
    expect(worldFor({ ...heroWith({}), knack: KNACKS[0], trait: 'tinker' })).toEqual(worldFor(null));
  });
});

describe('traits', () => {
  test('stone-sense: rubble is silent, and a rockfall misses', () => {
    const heard = withAndWithout('stone-sense', hall('@,..O.....')).map((run) =>
      run.play('step east').includes('noise'),
    );
    expect(heard).toEqual([false, true]);
    const runs = withAndWithout('stone-sense', hall('@/........'), { player: { on: 'roof' } });
    for (const run of runs) run.insist('step east');
    expect(runs.map(({ player }) => player.health)).toEqual([20, 13]);
  });

  test('keen-ears: the next caves are scouted', () => {
    const runs = withAndWithout('keen-ears', hall());
    for (const run of runs) run.play('go east');
    expect(runs.map(({ state }) => state.caves.M.known)).toEqual([Known.scouted, Known.heard]);
  });

  test('light-feet: a Troll does not feel your step', () => {
    const runs = withAndWithout('light-feet', hall('@..T......'));
    expect(runs.map((run) => run.isWatched(run.player.at + 1))).toEqual([false, true]);
    for (const run of runs) run.play('step east');
    expect(runs.map(({ foe }) => foe.mood)).toEqual(['watching', 'alert']);
  });

  test('resolve: a fourth use', () => {
    expect(playing({ knack: 'pin', trait: 'resolve' }, hall()).player.knacks).toBe(4);
  });

  test('scales: a blow wounds 1 less', () => {
    const runs = withAndWithout('scales', hall('@O........'), { O: { mood: 'alert' } });
    for (const run of runs) run.insist('wait');
    expect(runs.map(({ player }) => player.health)).toEqual([17, 16]);
  });

  test('tinker: a snare to start with, and no web holds', () => {
    const runs = withAndWithout('tinker', hall('@x........'));
    expect(runs.map((run) => run.pack().includes('Snare'))).toEqual([true, false]);
    for (const run of runs) run.insist('step east');
    expect(runs.map(({ player }) => player.snared > 0)).toEqual([false, true]);
  });

  test('long-arm: a stone goes 8 paces', () => {
    const [long, short] = withAndWithout('long-arm', `${hall('@.........')}\n.........O`);
    for (const run of [long, short]) run.player.lit = true;
    expect(long.play('throw stone 8 east')).toContain('threw');
    expect(short.refusal('throw stone 8 east')).toMatch(/Too far/);
  });

  test('savage: the odds count 2 more on an ambush', () => {
    const [savage, mild] = withAndWithout('savage', hall('@O........'));
    expect(savage.edges()).toContain('player savage: 2 first');
    expect(savage.view().odds.chance).toBeGreaterThan(mild.view().odds.chance);
  });

  test('night-eyes: sight without the lantern, and relighting for half', () => {
    const runs = withAndWithout('night-eyes', hall());
    expect(runs.map((run) => run.view().light)).toEqual([3, 0]);
    for (const run of runs) run.play('lamp');
    const [half, whole] = runs.map(({ player }) => 100 - player.oil);
    expect([2 * half, whole > 0]).toEqual([whole, true]);
  });
});

test.each(KNACKS.map((knack, index) => [knack, TRAITS[index % TRAITS.length]]))(
  'the standing rules hold however %s is used, with %s',
  (knack, trait) => {
    let uses = 0;
    for (const seed of seeds(40)) {
      if (uses >= 8) break;
      const run = inSetPiece(setupOf(seed, 'adventurer', { hero: { ...heroWith({}), knack, trait } }));
      const dice = new Dice(seed, knack);
      run.player.knacks = 99;
      run.player.pack = run.player.pack.filter((item) => !/Snare|Smoke/.test(item.type));
      for (let left = 120; left > 0 && !run.state.fate && run.delve().company.length > 0; left--) {
        const near = run.delve().company[0].data.at;
        const isFar = stepsApart(near, run.player.at) > 1 && !run.state.question && dice.chance(50);
        const closer = isFar && `step ${wayTowards(run.player.at, near)}`;
        const isOffered = COMMANDS.actions(run.delve(), 'step').some(({ command }) => command === closer);
        const command = isOffered ? closer : anyCommand(run, dice, { use: 12, go: 0, travel: 0, flee: 0, attack: 0 });
        run.play(command);
        run.told();
        expect(brokenRules(run), `${seed}: ${command}`).toEqual([]);
      }
      uses += 99 - run.player.knacks;
    }
    expect(uses).toBeGreaterThanOrEqual(8);
  },
);
