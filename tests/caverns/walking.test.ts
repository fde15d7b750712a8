import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { SIZE } from '../../src/engine/grid';
import { BURN, RELIGHT } from '../../src/games/caverns/lantern';
import { hall, seeds, staged } from './support';

const DARK = { lit: false };
const ASLEEP = { mood: 'asleep' };

describe('the walk to a thing, or to the trader', () => {
  const picture = (goal) => `..........\n..........\n@,,,,,${goal}...\n..........\n....O.....`;

  test.each([
    ['1', 'take hood', 'took'],
    ['P', 'talk', 'rumour'],
  ])('to %s takes the quiet way round a sleeper', (goal, command, result) => {
    const run = staged(picture(goal), { O: ASLEEP, player: DARK });
    if (goal === '1') run.lay('Hood', '1');
    expect(run.play(command)).toContain(result);
    expect(run.foe.mood).toBe('asleep');
  });

  test.each([
    ['be heard', '####O#\n@..,.1\n######', { O: ASLEEP, player: DARK }],
    ['be seen', '###O##\n###.##\n@....1\n######', { O: { facing: 'south' }, player: DARK }],
    ['set off gas', '@.?.1', {}],
    ['be snared', '@.x.1', {}],
  ])('stops before it would %s', (_, drawing, more) => {
    const run = staged(drawing, more);
    const mood = run.foe?.mood;
    run.lay('Hood', '1');
    expect(run.play('take hood')).toEqual(['halted']);
    expect([run.foe?.mood, run.player.health]).toEqual([mood, 20]);
  });

  test('stops for a thief', () => {
    const run = staged(hall('@....R.......1'), { R: { mood: 'alert' } });
    run.lay('Hood', '1');
    expect(run.play('take hood')).toEqual(['winds-up', 'halted']);
  });

  test("stops short of a blast that somebody else's torch will set off", () => {
    const run = staged('@.???????.h1', { h: { beat: ['@'] }, player: DARK });
    run.lay('Hood', '1');
    expect(run.play('take hood')).toEqual(['halted']);
    expect(run.marked('blow')).toContain(run.player.at + 1);
  });
});

describe('taking', () => {
  const strewn = (picture, things, more = {}) => {
    const run = staged(picture, more);
    for (const [index, short] of things.entries()) run.lay(short, `${index + 1}`);
    return run;
  };

  test.each([
    ['the nearer', hall('2.@.....1'), '2'],
    ['the nearer on foot', '2#@..1\n.#....\n......', '1'],
    ['the one that can be reached, though it is further', '1x@....2', '2'],
  ])('goes to %s of two like piles', (_, picture, mark) => {
    for (const [first, second] of ['12', '21']) {
      const run = staged(picture);
      run.lay('Gold', first);
      run.lay('Gold', second);
      expect(run.play('take gold')).toEqual(['took']);
      expect(run.player.at).toBe(run.find(mark));
    }
  });

  test('promises no amount for two like piles', () => {
    const { offers } = strewn(hall('2.@.....1'), ['Gold', 'Gold']).view();
    expect(offers.find(({ command }) => command === 'take gold').detail).toBe('Goes in the purse. The nearest of 2.');
  });

  test('all goes from each thing to the nearest', () => {
    const run = strewn(hall('@.2.3...1'), ['Hood', 'Gold', 'Gems']);
    run.play('take all');
    expect(run.events.map(({ item }) => item)).toEqual(['12 gold coins', '3 gems', 'the Lantern Hood']);
  });

  test.each(['Hood', 'Elixir'])('all takes what is safe before it stops short of the %s', (beyond) => {
    const run = strewn('1x.@....23', [beyond, 'Gold', 'Gems']);
    expect(run.play('take all')).toEqual(['took', 'took', 'halted']);
    expect(run.litter()).toEqual([beyond]);
  });
});

describe('the walk to a tunnel', () => {
  test('goes round a gaze, for nothing', () => {
    const run = staged('.........\n.........\n@.....O..\n.........\n.........', {
      O: { facing: 'west' },
      player: DARK,
    });
    expect(run.play('go east')).toContain('slipped');
    expect(run.player.health).toBe(20);
  });

  test('asks first, with the price, if it would be seen', () => {
    const run = staged('####T#\n####.#\n@.....\n######', { T: { facing: 'south' } });
    expect(run.play('go east')).toEqual([]);
    expect(run.view().question).toBe('The Troll will see you go, and that costs 6 health. Go anyway?');
    run.play('yes');
    expect([run.state.cave, run.player.health]).toEqual(['L', 14]);
  });

  test('asks before the ground would wound, even in an empty cave', () => {
    const run = staged('@.?..');
    expect(run.play('go east')).toEqual([]);
    expect(run.view().question).toContain('cost you 7 health');
  });

  test('counts the relighting, if it would put the lantern out', () => {
    const run = staged('@.=..', { player: { oil: RELIGHT + BURN[0] } });
    expect(run.play('go east')).toEqual([]);
    expect(run.view().question).toContain('last of your oil');
  });

  test('squeezes past somebody who fills the only way', () => {
    const run = staged('@.P..');
    run.play('go east');
    expect(run.state.cave).toBe('L');
  });
});

describe('the walk to a foe', () => {
  const fightAfter = (run) => {
    const { chance, edges } = run.view().odds;
    run.insist('attack');
    expect(run.event('fight').chance).toBeCloseTo(chance, 3);
    return edges.map(({ name }) => name);
  };

  test.each([
    ['loses the ambush from a diagonal, in the light', '@..\n..O\n...', {}, ['raging', 'noticed']],
    ['keeps it in the dark', '@..\n..O\n...', { player: DARK }, ['ambush']],
    ['takes a javelin on the way', hall('@....h'), { h: { mood: 'alert' } }, ['wounded']],
  ])('%s, and the odds say so', (_, picture, more, edges) => {
    expect(fightAfter(staged(picture, more))).toEqual(edges);
  });

  test.each([
    ['mud', '@...\n....\n..;O', { player: DARK }],
    ['mud, from afar', '@.....\n......\n......\n....;O\n......', { player: DARK }],
    ['spilt oil', '@...\n....\n..oO', { player: DARK }],
    ['water, where either way is wet', '@~......\n.######.\n......~O', { player: DARK }],
    ['watched ground', '@...\n.##.\n...O', { O: { facing: 'west' }, player: DARK }],
  ])("doesn't end on %s, if a better square is as near", (_, picture, more) => {
    const run = staged(picture, more);
    run.player.attack = 99;
    const north = run.foe.at - SIZE;
    fightAfter(run);
    expect(run.player.at).toBe(north);
  });

  test('goes no step out of its way for a better square', () => {
    expect(fightAfter(staged(hall('@...;O'), { player: DARK }))).toEqual(['ambush', 'mired']);
  });

  test('at good odds is one press, though the foe is roused on the way', () => {
    const run = staged(hall('@........O'), { O: { facing: 'west' }, player: { attack: 30 } });
    expect(run.play('attack')).toEqual(expect.arrayContaining(['roused', 'fight', 'beaten']));
  });

  test('asks first if it would wound and come to no fight', () => {
    const run = staged('@.??g', { g: { on: 'gas' } });
    expect(run.play('attack')).toEqual([]);
    expect(run.view().question).toContain('cost you 7 health');
  });
});

test('walking up to one of several who are giving chase always ends in a meeting', () => {
  for (const seed of seeds(200)) {
    const dice = new Dice(seed);
    const [first, second] = dice.shuffle([...'ghOB']);
    const marks = dice.shuffle([...`@${first}${second}|`.padEnd(12, '.')]).join('');
    const chasing = { mood: 'alert', master: null };
    const run = staged(hall(marks), { [first]: chasing, [second]: chasing, player: { attack: 99 } });
    expect(run.insist(`attack ${run.cast[second].type.toLowerCase()}`).join(), marks).toMatch(/fight|beaten/);
  }
});

describe('lingering', () => {
  test('lasts until a walker stops', () => {
    const run = staged('1......h\n########\n@.......', { h: { beat: ['1'] }, player: DARK });
    const start = run.foe.at;
    run.play('linger', 'linger');
    expect(start - run.foe.at).toBeGreaterThan(3);
  });

  test('goes on through the pauses of a slow walker, until it arrives', () => {
    const run = staged('1......T\n########\n@.......', { player: DARK });
    Object.assign(run.foe, { mood: 'searching', goal: run.find('1'), linger: 3 });
    run.play('linger');
    expect(run.foe.at).toBe(run.find('1'));
  });

  test('waits for an alert foe, until it is close', () => {
    const run = staged(hall('@......B'), { B: { mood: 'alert', spent: true } });
    run.play('linger');
    expect([run.foe.at - run.player.at, run.player.health]).toEqual([2, 20]);
  });

  test('is refused with no foe to watch', () =>
    expect(staged().refusal('linger')).toBe('Lingering is for watching foes, and there are none here.'));

  test('is refused on a watched square', () => {
    const run = staged(hall('@...O'), { O: { facing: 'west' } });
    expect(run.refusal('linger')).toBe('You would be noticed here. Move first.');
  });

  test('ends before a blow lands, and is then refused', () => {
    const run = staged('1@?????...h', { h: { beat: ['1'] }, player: { ...DARK, on: 'gas' } });
    run.play('linger', 'linger');
    expect([run.marked('blow'), run.player.health]).toEqual([expect.arrayContaining([run.player.at]), 20]);
    expect(run.refusal('linger')).toBe('A blow will land here. Move first.');
  });

  test('ends before the player would be noticed', () => {
    const run = staged('1@.......O', { O: { beat: ['1'], facing: 'west' }, player: DARK });
    for (let left = 5; left > 0 && !run.notices().includes('Stay, and the Ogre'); left--) run.play('linger');
    expect([run.notices(), run.foe.mood]).toEqual([expect.stringContaining('Stay, and the Ogre'), 'watching']);
  });
});

describe('the notice of a blow', () => {
  const BLOW = 'a blow lands on you';

  test('tells of a blast that a torch will set off', () => {
    const run = staged('1@?????h', { h: { beat: ['1'] }, player: { ...DARK, on: 'gas' } });
    expect(run.marked('blow')).toContain(run.player.at);
    expect(run.notices()).toContain(BLOW);
  });

  test('is not given for a javelin that somebody else will stop', () => {
    const run = staged(hall('@.P..h'), { h: { mood: 'alert' } });
    expect(run.cast.h.intent.squares).toContain(run.player.at);
    expect(run.marked('blow')).not.toContain(run.player.at);
    expect(run.notices()).not.toContain(BLOW);
  });

  test('leaves a challenge to its own notice, unless something else will land too', () => {
    expect(staged(hall('O@...'), { O: { mood: 'alert' } }).notices()).not.toContain(BLOW);
    const both = staged(hall('O@...h'), { O: { mood: 'alert' }, h: { mood: 'alert' } }).notices();
    expect([both.includes(BLOW), both.includes('Fight, or lose')]).toEqual([true, true]);
  });
});
