import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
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

  test('ends before the player would be noticed', () => {
    const run = staged('1@.......O', { O: { beat: ['1'], facing: 'west' }, player: DARK });
    for (let left = 5; left > 0 && !run.notices().includes('will be noticed'); left--) run.play('linger');
    expect([run.notices(), run.foe.mood]).toEqual([expect.stringContaining('will be noticed'), 'watching']);
  });
});
