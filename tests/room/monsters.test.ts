import { expect, test } from 'vitest';
import { stepsApart, xOf, yOf } from '../../src/engine/grid';
import { staged, times } from './support';

const WALL = '####################';
const hall = (...rows: string[]) => [WALL, ...rows, WALL].join('\n');

test('the patroller marches to and fro, whatever it hears', () => {
  const { state, play } = staged(hall('#W...#', '######', '#@...#'));
  const beat = times(12, 'wait').map((command) => play(command) && xOf(state.monsters[0].at));
  expect(beat.filter((x, index) => x !== beat[index - 1])).toEqual([2, 3, 4, 3, 2, 1]);
});

test('once placed, the patroller is heard on its own line', () => {
  const { state, play, view } = staged(hall('#.W................#', '####################', '#@#'));
  for (const command of times(9, 'wait')) {
    play(command);
    expect(view().figures.map(({ at }) => at)).toContain(state.monsters[0].at);
  }
});

test('the flitter takes two of its darts a move', () => {
  const { state, play } = staged(hall('#B.....#', '#......#', '########', '#@#'));
  state.room = { ...state.room, darts: ['east', 'east', 'east', 'south'] };
  state.monsters[0].wait = 6;
  play('wait', 'wait');
  expect([xOf(state.monsters[0].at), yOf(state.monsters[0].at)]).toEqual([4, 2]);
});

test('each step in a row is louder, and a wait ends that', () => {
  const { play, view } = staged(hall('#@..........#'));
  const noise = () => view().stats.find((stat) => stat.label === 'Noise').value;
  expect([noise(), ...[...times(4, 'step east'), 'wait'].map((command) => play(command) && noise())].join('')).toBe(
    '123441',
  );
});

const BEDROOM = hall('#@.................#', '#..................#', '#....O.............#');

test('the sleeper sleeps through tiptoes', () => {
  const { play } = staged(BEDROOM);
  expect(play(...times(8, 'step east').flatMap((step) => [step, 'wait']))).not.toContain('roused');
});

test('the sleeper wakes to a run, spends that move rising, and tires of the chase', () => {
  const { state, play, find } = staged(hall('#@.....#', '########', '#...O..#'));
  state.monsters[0].skill = 1;
  expect(play(...times(3, 'step east'))).toContain('roused');
  expect(state.monsters[0].at).toBe(find('O'));
  expect(play(...times(20, 'wait'))).toContain('calmed');
});

test('lifting the key wakes the sleeper, after a warning, and it outruns the player', () => {
  const { state, play, notices } = staged(hall('#O.k@..............#'));
  state.monsters[0].skill = 1;
  expect(notices()).toContain('The key will wake the Ogre.');
  state.room = { ...state.room, items: state.room.items.map((key) => ({ ...key, at: key.at + 2 })) };
  expect(play('step east')).toEqual(expect.arrayContaining(['key', 'roused']));
  expect(play(...times(13, 'step east'))).toContain('pounce');
});

test('the sleeper can be crept up on, and fought before it strikes', () => {
  const { play } = staged(hall('#@..O#'), 'rookie');
  expect(play('step east', 'wait', 'step east', 'step east', 'yes').join()).toMatch(/^roused,fight/);
});

test('the listener runs to the last noise, and misses a player who tiptoes aside', () => {
  const { state, play } = staged(
    hall('#......#', '#......#', '#@.....#', '#......#', '#......#', '#.....H#'),
    'rookie',
  );
  state.monsters[0].mark = state.player.at;
  const events = play('step north', 'wait', 'step north', 'wait', 'wait', 'wait', 'wait');
  expect(events).toContain('calmed');
  expect(events).not.toContain('fight');
});

test('the listener hears a run, and catches a player who stays at the noise', () => {
  const { state, play } = staged(hall('#@.......H#'));
  state.monsters[0].skill = 1;
  expect(play(...times(4, 'step east'), 'wait', 'wait', 'wait').join()).toMatch(/roused.*pounce,fight/);
});

test('the follower finds its way round walls and a sleeper', () => {
  const stuck = staged(hall('#@.#......#', '#..#......#', '#...O.G...#', '#..#......#', '#.........#'));
  for (let moves = 0; moves < 60 && !stuck.state.end; moves++) stuck.play(stuck.state.question ? 'yes' : 'wait');
  expect(stuck.state.end).toEqual({ kind: 'slain', by: 'Golem' });
});

test('the follower quickens until it outruns the player', () => {
  const ground = (moves: number) => {
    const { state, play, find } = staged(hall('#@................G#'));
    state.moves = moves;
    const events = play(...times(6, 'wait'));
    return [stepsApart(state.monsters[0].at, find('G')), events.includes('quickens')];
  };
  expect([ground(0), ground(27), ground(200)]).toEqual([
    [2, false],
    [2, true],
    [8, false],
  ]);
});
