import { describe, expect, test } from 'vitest';
import { scoreOf } from '../../src/engine/view';
import { room } from '../../src/games/room/game';
import { hall, staged } from './support';

const marks = (run) =>
  run
    .view()
    .figures.map(({ glyph }) => glyph)
    .join('');
const parts = (run) => Object.fromEntries(run.view().ending.score.map(({ label, points }) => [label, points]));

describe('clues', () => {
  test('each square stood on keeps its reading, until the key is seen', () => {
    const run = hall({ '@': [2, 5], k: [9, 7] });
    run.play('eenn');
    expect(marks(run)).toBe('98789');
    run.play('sssseee');
    expect(marks(run)).toBe('k');
  });

  test('only Rookie marks where the clues point', () => {
    const isMarked = (skill) => {
      const run = hall({ '@': [2, 6], k: [9, 7] }, { skill });
      run.play('sse');
      return run.view().figures.some(({ at, glyph }) => at === run.find('k') && glyph === '*');
    };
    expect(['rookie', 'adventurer', 'master'].map(isMarked)).toEqual([true, false, false]);
  });

  test("a chest's smell gives its paces and its tool, and is announced once", () => {
    const run = hall({ '@': [2, 5], $: [10, 5] });
    expect(run.play('ewe').filter((type) => type === 'scent')).toHaveLength(1);
    expect(run.notices()).toContain('Chest 7 paces off: flare.');
  });

  test('the draught gives the way to the exit', () => {
    const run = hall({ '@': [9, 6], '>': [19, 5] });
    expect(run.notices()).toContain('from the north-east.');
    run.play('n');
    expect(run.notices()).toContain('from the east.');
  });

  test('the key answers a clap from any distance, until it is seen', () => {
    const answers = (k) =>
      hall({ '@': [2, 5], k })
        .send('clap')
        .filter(({ type }) => type === 'answer');
    expect(
      [
        [18, 1],
        [18, 5],
        [5, 5],
      ].map(answers),
    ).toEqual([[{ type: 'answer', from: 'north-east' }], [{ type: 'answer', from: 'east' }], []]);
  });

  test('a monster that keeps still is placed within 3 paces, and then stays placed within hearing', () => {
    const run = hall({ '@': [10, 5], S: [14, 5] });
    expect([marks(run), run.play('ewwwww') && marks(run), run.play('w') && marks(run)]).toEqual(['', 'S', 's']);
  });
});

describe('moving', () => {
  test('walls, the way in and the locked exit refuse a step, and cost no time', () => {
    const { send, state } = staged('#>#\n<@#\n###');
    expect(['north', 'west', 'east'].map((way) => send(`step ${way}`).refused)).toEqual([
      'The exit is locked. Find the key.',
      'The door you came in by is barred.',
      'Solid stone lies to the east.',
    ]);
    expect(state.moves).toBe(0);
  });

  test('going stops once the hum grows fainter', () => {
    const run = hall({ '@': [2, 5], k: [5, 10] });
    run.play('go east');
    expect(run.state.player.at).toBe(run.find('@') + 4);
  });

  test('going stops short of a marked square', () => {
    const run = hall({ '@': [2, 5], S: [9, 6] });
    expect(run.play('go east', 'go east')).not.toContain('struck');
  });

  test('a chest gives points, health and its tool', () => {
    const run = hall({ '@': [2, 5], $: [3, 5] });
    run.play('e');
    expect(run.view().pack.entries.map(({ name }) => name)).toEqual(['Pebble x3', 'Flare', 'Box']);
    expect([run.state.player.health, run.state.tally.chests]).toEqual([20, 100]);
  });
});

describe('fights and questions', () => {
  test('a fight is the one that was shown, and a win adds 1 skill', () => {
    const run = hall({ '@': [2, 5], A: [3, 5] }, { strength: 2 });
    const { odds } = run.view();
    const [fight] = run.send('step east');
    expect(fight).toMatchObject({
      type: 'fight',
      guard: false,
      edges: ['ambush'],
      chance: expect.closeTo(odds.chance, 3),
    });
    expect([run.state.player.skill, run.state.monsters]).toEqual([4, []]);
  });

  test('waiting does not roll a fight again', () => {
    const rolls = (moves: string) => {
      const run = hall({ '@': [2, 5], A: [3, 5] }, { strength: 3 });
      run.play(moves);
      return run.send('step east').filter(({ type }) => type === 'blow');
    };
    expect(rolls('...')).toEqual(rolls('.'));
  });

  test('a bad fight asks first: no holds back, and yes loses the game', () => {
    const run = hall({ '@': [2, 5], O: [3, 5] }, { strength: 30 });
    run.play('e');
    expect(run.view()).toMatchObject({
      question: expect.stringContaining('Attack?'),
      offers: [{ command: 'yes' }, { command: 'no' }],
    });
    expect([run.play('no'), run.state.moves]).toEqual([['held'], 0]);
    expect(run.send('step east') && run.send('yes')[0]).toMatchObject({ type: 'fight', guard: true });
    expect(run.view().outcome).toBe('lost');
  });

  test.each([
    ['a step', { '@': [2, 5], O: [5, 5] }, 'e'],
    ['a clap', { '@': [2, 5], O: [6, 5] }, 'clap'],
    ['lifting the key', { '@': [2, 5], k: [3, 5], O: [7, 5] }, 'e'],
  ])('%s that would set a stronger monster on the player asks first, and not for a weaker', (_, things, command) => {
    const asks = (strength: number) => {
      const run = hall(things, { strength });
      run.play(command);
      return run.view().question;
    };
    expect([asks(9), asks(1)]).toEqual([expect.stringContaining('set the Ogre on you'), null]);
  });

  test('a fight whose noise would wake a stronger monster asks first', () => {
    const run = hall({ '@': [2, 5], A: [3, 5], O: [7, 5] }, { strength: 9 });
    Object.assign(run.monster('A'), { skill: 1, health: 2 });
    run.play('.e');
    expect(run.view().question).toContain('set the Ogre on you');
  });

  test('lifting the key asks if its keeper has not been placed, wherever that is', () => {
    for (const x of [7, 17]) {
      const run = hall({ '@': [2, 5], k: [3, 5], U: [x, 5] }, { strength: 9 });
      run.play('e');
      expect(run.view().question).toContain('may be near enough to hear');
    }
  });

  test('a marked square asks on Rookie, on Adventurer only if it would kill, and never on Master', () => {
    const asks = (skill, strength) => {
      const run = hall({ '@': [2, 5], S: [4, 5] }, { skill, strength });
      run.play('e');
      return run.view().question !== null;
    };
    expect([asks('rookie', 6), asks('adventurer', 6), asks('adventurer', 16), asks('master', 16)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });
});

describe('ways out', () => {
  const doors = { '@': [3, 5], k: [2, 5], '>': [0, 5] };

  test('unseen', () => {
    const run = hall({ ...doors, O: [9, 5] });
    run.play('www');
    expect(run.view()).toMatchObject({ outcome: 'won', ending: null });
    run.play('no');
    expect(parts(run)).toEqual({ Escape: 200, 'Out unseen': 300, 'Turns under par': 5 * (run.state.room.par - 3) });
  });

  test('over the keeper', () => {
    const run = hall({ ...doors, O: [4, 5] }, { strength: 1 });
    run.play('ewwww', 'no');
    expect(parts(run)).toMatchObject({ 'Keeper beaten': 100, 'Monsters beaten': 10, 'Room cleared': 100 });
  });

  test('by a trap', () => {
    const run = hall({ ...doors, O: [6, 5] }, { tools: ['flare'] });
    run.play('throw flare 2 east', 'www', 'no');
    expect(parts(run)).toMatchObject({ 'Keeper trapped': 250 });
  });

  test('with the keeper at your heels, for no bonus', () => {
    const run = hall({ ...doors, O: [6, 5] }, { strength: 1 });
    run.play('www', 'no');
    expect(Object.keys(parts(run))).toEqual(['Escape', 'Turns under par']);
  });

  test('going deeper keeps the pack and renews the pebbles, and death there keeps only the first escape', () => {
    const run = hall({ ...doors, O: [11, 5] }, { tools: ['snare'] });
    run.play('throw pebble 2 north', 'www', 'yes');
    expect(run.view()).toMatchObject({ place: { name: 'The Darker Room' }, progress: { turn: 4 } });
    expect(run.view().pack.entries.map(({ name }) => name)).toEqual(['Pebble x3', 'Snare']);
    run.state.player.health = 1;
    const bot = room.bot('reckless');
    while (!run.state.end) run.play(bot.advise(room.known(run.setup, run.state)).command);
    const { outcome, ending } = run.view();
    expect([outcome, ending.kind, scoreOf(ending) - run.state.tally.monsters]).toEqual(['won', 'overreached', 200]);
  });
});
