import { describe, expect, test } from 'vitest';
import { squareAt } from '../../src/engine/grid';
import { hall } from './support';

/** Where a monster stands after each of these moves. */
const course = (run, initial: string, moves: string) =>
  [...moves].map((move) => {
    run.play(move);
    return run.where(initial).join();
  });
const blows = (run) =>
  run
    .view()
    .portents.filter(({ kind }) => kind === 'blow')
    .map(({ at }) => at);

describe('ways of moving', () => {
  test('one that patrols turns back at a wall, and turns to face a pebble', () => {
    const run = hall({ '@': [12, 5], W: [16, 2] });
    expect(course(run, 'W', '....')).toEqual(['17,2', '18,2', '18,2', '17,2']);
    run.play('throw pebble 4 east', '.');
    expect(run.where('W')).toEqual([16, 3]);
  });

  test('a keeper that patrols turns back 7 paces from the key', () => {
    expect(course(hall({ '@': [1, 12], k: [3, 2], J: [8, 2] }), 'J', '....')).toEqual(['9,2', '10,2', '10,2', '9,2']);
  });

  test('one that flits goes corner to corner, and glances off a wall', () => {
    expect(course(hall({ '@': [1, 1], B: [16, 5] }), 'B', '....')).toEqual(['17,6', '18,7', '18,7', '17,8']);
  });

  test('one that listens runs to a pebble, sniffs there, and a keeper then walks home', () => {
    const run = hall({ '@': [10, 10], k: [4, 4], C: [5, 4] });
    run.play('throw pebble 5 north');
    expect(course(run, 'C', '.......').slice(2)).toEqual(new Array(5).fill('10,5'));
    run.play('..............');
    expect(Math.abs(run.where('C')[0] - 4) + Math.abs(run.where('C')[1] - 4)).toBe(1);
  });

  test('one that listens hears a clap from anywhere, and one that sleeps does not', () => {
    const run = hall({ '@': [1, 1], H: [18, 12], A: [7, 1] });
    run.play('clap');
    expect([run.monster('H').goal, run.monster('A').goal, run.monster('A').timer]).toEqual([run.find('@'), null, 0]);
  });

  test("a running listener ignores the player's further steps, but not a pebble", () => {
    const run = hall({ '@': [9, 6], H: [18, 6] });
    run.play('clap', 'nn');
    expect(run.monster('H').goal).toBe(run.find('@'));
    run.play('throw pebble 6 east');
    expect(run.monster('H').goal).toBe(squareAt(15, 4));
  });

  test('a step out of its path dodges a listener that is about to arrive', () => {
    const run = hall({ '@': [5, 5], H: [7, 5] });
    run.play('clap');
    expect(blows(run)).toEqual([squareAt(5, 5), squareAt(6, 5)]);
    expect(run.play('n')).not.toContain('struck');
  });

  test('one that sleeps stumbles to a far noise and lies down there', () => {
    const run = hall({ '@': [2, 2], A: [9, 2] });
    expect(run.play('throw pebble 5 east', '...')).toEqual(expect.arrayContaining(['roused', 'calmed']));
    expect([run.where('A'), run.view().figures.find(({ name }) => name === 'Ape').mood]).toEqual([[7, 2], 'asleep']);
  });

  test('woken from near by, it takes a move to rise, gives chase, and then lets the player go', () => {
    const run = hall({ '@': [12, 2], A: [15, 2] }, { strength: 1 });
    run.play('e');
    expect(course(run, 'A', 'ww')).toEqual(['15,2', '13,2']);
    expect(run.play('wwwwwwww').filter((type) => type === 'struck').length).toBeLessThanOrEqual(2);
    expect(run.monster('A')).toMatchObject({ timer: 0, goal: null });
  });

  test('one that follows comes one move in four, and later one in two', () => {
    const run = hall({ '@': [1, 1], G: [18, 1] });
    run.play('........');
    expect(run.where('G')).toEqual([16, 1]);
    run.state.moves = 100;
    run.play('........');
    expect(run.where('G')).toEqual([12, 1]);
  });

  test('one that mirrors steps the opposite way, and keeps still for a wait', () => {
    expect(course(hall({ '@': [5, 5], E: [9, 5] }), 'E', '.en.')).toEqual(['9,5', '8,5', '8,6', '8,6']);
  });

  test('one that charges marks its line, runs to the wall and is dazed', () => {
    const run = hall({ '@': [5, 4], R: [9, 5] });
    run.play('s');
    expect(blows(run)).toEqual(expect.arrayContaining([squareAt(5, 5), squareAt(6, 5), squareAt(4, 5)]));
    expect(run.play('n')).toContain('dazed');
    expect(run.where('R')).toEqual([1, 5]);
  });

  test('one that stalks moves only when the player does not step', () => {
    expect(course(hall({ '@': [5, 5], P: [10, 5] }), 'P', 'ns.ns')).toEqual(['10,5', '10,5', '7,5', '7,5', '7,5']);
  });

  test('one that tracks follows the trail, two moves in three', () => {
    const run = hall({ '@': [5, 4], U: [5, 1] });
    run.play('seeeeeee');
    expect(run.monster('U').goal).toBeNull();
    const near = hall({ '@': [6, 4], U: [5, 1] });
    near.play('weeeeeeeee');
    expect(near.where('U')[0]).toBeGreaterThan(7);
    expect(near.state.player.health).toBe(16);
  });

  test("one that leaps crouches, marks a knight's squares and clears a wall", () => {
    const run = hall({ '@': [3, 5], T: [12, 5], '|': [11, 5] });
    run.play('throw pebble 5 east 1 south', '.');
    expect(run.where('T')).toEqual([12, 5]);
    run.play('.');
    expect(run.where('T')).toEqual([10, 6]);
    const near = hall({ '@': [7, 5], T: [12, 5] });
    near.play('e.');
    expect(blows(near)).toEqual(expect.arrayContaining([squareAt(10, 4), squareAt(10, 6)]));
  });

  test('one that flees keeps away, and its shriek wakes a sleeper', () => {
    const run = hall({ '@': [5, 5], I: [8, 5], A: [13, 5] });
    run.play('ee');
    expect(run.where('I')).toEqual([9, 5]);
    expect(run.monster('A').goal).toBe(squareAt(9, 5));
  });

  test('one that lurks bites its neighbour, except on every third move', () => {
    expect(hall({ '@': [5, 5], S: [7, 5] }).play('e')).toContain('struck');
    expect(hall({ '@': [5, 5], S: [7, 5] }).play('..e')).not.toContain('struck');
  });

  test('one with nothing to do falls back on its other way: prowling turns right at walls', () => {
    expect(course(hall({ '@': [1, 12], H: [17, 2] }), 'H', '......')).toEqual([
      '17,2',
      '18,2',
      '18,2',
      '18,2',
      '18,2',
      '18,3',
    ]);
  });
});

describe('blows and brawls', () => {
  test('a monster that reaches the player wounds by its skill, stays put and misses a move', () => {
    const run = hall({ '@': [5, 5], W: [4, 5] });
    expect(run.play('.')).toContain('struck');
    expect([run.state.player.health, run.where('W')]).toEqual([11, [4, 5]]);
    expect(run.play('.')).not.toContain('struck');
  });

  test('a blow can kill', () => {
    const run = hall({ '@': [5, 5], W: [4, 5] }, { skill: 'master', strength: 12 });
    expect(run.play('.')).toContain('slain');
    expect(run.view()).toMatchObject({ outcome: 'lost', offers: [], ending: { kind: 'slain' } });
  });

  test('a monster led into another fights it, and both are dazed', () => {
    const run = hall({ '@': [5, 4], R: [10, 5], A: [1, 5] });
    expect(run.play('sn')).toContain('brawl');
    expect([run.monster('R'), run.monster('A')]).toMatchObject(new Array(2).fill({ health: 5, ailment: 'dazed' }));
  });

  test('a brawl takes no monster below half its health', () => {
    const run = hall({ '@': [5, 4], R: [10, 5], A: [1, 5] });
    run.monster('R').skill = 30;
    expect(run.play('sn')).toContain('brawl');
    expect(run.monster('A').health).toBe(5);
  });

  test('one that keeps coming does not keep another dazed for ever', () => {
    const run = hall({ '@': [1, 5], A: [9, 5], G: [10, 5] });
    expect(run.play('.'.repeat(40)).filter((type) => type === 'brawl')).toHaveLength(1);
  });

  test('a calm monster only turns away from another', () => {
    expect(hall({ '@': [1, 12], W: [9, 2], A: [10, 2] }).play('...')).not.toContain('brawl');
  });
});

describe('the keeper', () => {
  test.each([
    [4, true],
    [5, false],
  ])('%i paces from a key that rings 4: hears it, %s', (paces, hears) => {
    const run = hall({ '@': [4, 5], k: [5, 5], O: [5 + paces, 5] }, { strength: 1 });
    expect(run.notices()).toContain(`Ogre ${paces} from the key; it rings 4.`);
    expect(run.play('e').includes('robbed')).toBe(hears);
  });

  test('is judged where it was shown, though it steps nearer on that move', () => {
    const run = hall({ '@': [4, 5], k: [5, 5], U: [10, 5] }, { strength: 1 });
    run.state.moves = 1;
    expect(run.play('e')).not.toContain('robbed');
    expect(run.where('U')).toEqual([9, 5]);
  });

  test('finds the key gone when it comes home, and hunts at three squares to two', () => {
    const run = hall({ '@': [12, 10], k: [13, 10], N: [18, 1] }, { strength: 1 });
    run.play('ewwwwwwwwwwww');
    while (!run.play('.').includes('robbed')) expect(run.state.moves).toBeLessThan(40);
    const gap = () => run.where('N')[0] - 1 + Math.abs(run.where('N')[1] - 10);
    const before = gap();
    run.play('....');
    expect(before - gap()).toBe(6);
  });
});
