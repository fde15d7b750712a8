import { describe, expect, test } from 'vitest';
import { withGround } from '../../src/engine/ground';
import { planMoves } from '../../src/games/caverns/encounter/planning';
import { hall, staged, times } from './support';

const DARK = { lit: false };
const WEAK = { health: 1, attack: 0, carries: ['Axe'] };

/** A camp that has heard of these tricks, a list for each camp that has fallen. */
function camp(word, picture, more = {}) {
  const guard = picture.includes('T') ? 'T' : picture.includes('D') ? 'D' : 'O';
  const run = staged(picture, { player: DARK, ...more, [guard]: { carries: ['Axe'], ...more[guard] } });
  run.state.word = word;
  return run;
}

describe('word of a trick', () => {
  test('spreads when the guard falls, and not before', () => {
    const run = camp([], hall('@..1..O'), { O: WEAK });
    run.play(run.aim('stone', '1'));
    expect([run.state.word, run.notices()]).toEqual([[], expect.stringContaining('Word would spread of stones.')]);
    run.insist('attack');
    expect(run.event('word').tricks).toEqual(['stones']);
    expect(run.view().pack.entries.map(({ name }) => name)).toContain('(foes wise to stones)');
  });

  test('tells of where the fight was won from', () => {
    const run = camp([], '|..\n@Og\n|..', { O: WEAK, player: { ...DARK, on: 'ledge' } });
    expect(run.notices()).toContain('Word would spread of ledges, gaps.');
    run.insist('attack');
    expect(run.state.word).toEqual([['ledges', 'gaps']]);
  });

  test.each([
    ['rookie', []],
    ['adventurer', ['snares']],
    ['master', ['bait', 'snares']],
  ])('on %s, of three camps, is remembered as %j', (skill, known) => {
    const run = camp([['stones'], ['bait'], ['snares']], hall('@.....O'), { skill });
    expect(/Wise to (.*)\./.exec(run.notices())?.[1].split(', ') ?? []).toEqual(known);
  });
});

describe('a camp that has heard', () => {
  test('of stones only turns its heads, and is roused by one that hits', () => {
    const run = camp([['stones']], hall('@..1O.g'));
    expect(run.play(run.aim('stone', '1'))).toEqual(['threw', 'wise', 'turned', 'turned']);
    expect(run.play(run.aim('stone', 'O'))).toContain('roused');
  });

  test('of stones still comes to a footstep, and a Troll to a stone', () => {
    expect(camp([['stones']], hall('@,...O')).play('step east')).toContain('lured');
    expect(camp([['stones']], hall('@.....T')).play('throw stone 3 east')).toContain('lured');
  });

  test('of bait leaves it lying', () => {
    const run = camp([['bait']], hall('@.....O'));
    expect(run.play('throw food 3 east')).toEqual(['threw', 'wise']);
  });

  test('of a dazzle shuts its eyes to the lantern', () => {
    const run = camp([['dazzle']], hall('@.T'));
    expect(run.notices()).toContain('No dazzle: the Troll expects it.');
    run.play('lamp');
    expect(run.foe.dazzled).toBe(0);
  });

  test.each([
    [[], 'stricken'],
    [[['snares']], 'wise'],
  ])('%j meets a snare, and is %s', (word, type) => {
    const run = camp(word, hall('@....1.v.O'), { O: { beat: ['1'] } });
    expect(run.play(...times(3, 'wait'))).toContain(type);
  });

  test.each([
    ['mud', ';'],
    ['traps', "'"],
  ])('of %s stops at the brink when lured, but not when it is alert', (trick, mark) => {
    const picture = `@..${mark.repeat(3)}.O`;
    const groundAfter = (word, more = {}) => {
      const run = camp(word, picture, more);
      run.play('throw food 4 east', ...times(4, 'wait'));
      return run.groundAt(run.foe.at) !== 'floor';
    };
    expect([groundAfter([]), groundAfter([[trick]])]).toEqual([true, false]);
    const hunted = camp([[trick]], picture, { O: { mood: 'alert', type: 'Troll' } });
    hunted.play(...times(3, 'wait'));
    expect(hunted.groundAt(hunted.foe.at)).not.toBe('floor');
  });

  test.each([
    [[], ['charges'], true],
    [[['charges']], [], false],
  ])('%j charges at a wall, will tell of %j, and is dazed: %s', (word, tricks, isDazed) => {
    const run = camp(word, hall('@..O'), { O: { mood: 'alert' } });
    run.state.caves.K.layout.grid = withGround(run.delve().grid, [run.player.at - 1], 'wall');
    planMoves(run.delve());
    run.play('step north');
    expect([run.foe.tricks, run.foe.dazed > 0]).toEqual([tricks, isDazed]);
  });

  test('of gaps and ledges gives no edge for either', () => {
    const names = (word) =>
      camp(word, '|..\n@Og\n|..', { player: { ...DARK, on: 'ledge' } })
        .view()
        .odds.edges.map(({ name }) => name);
    expect(names([])).toEqual(['ambush', 'high ground', 'narrow']);
    expect(names([['gaps', 'ledges']])).toEqual(['ambush', 'helpers']);
  });

  test('is never the Dragon, nor a brute with no artefact', () => {
    expect(camp([['stones']], hall('@.....D')).play('throw stone 3 east')).not.toContain('wise');
    expect(camp([['stones']], hall('@.....O'), { O: { carries: [] } }).play('throw stone 3 east')).toContain('lured');
  });
});

test.each([
  [[], 4],
  [[['fire']], 0],
])('burning oil rouses a guard that has heard of %j, and it burns for %i moves', (word, burning) => {
  const run = camp(word, hall('@....O'), { player: { lit: true } });
  run.insist(run.aim('oil', 'O'));
  expect(run.foe).toMatchObject({ mood: 'alert', burning });
});
