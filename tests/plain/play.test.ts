import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/game';
import { isPrintable } from '../../src/engine/words';
import { listRuns } from '../../src/storage/runs/history';
import { caverns, jsonLines, newRun, useFreshHome, winningCommands } from '../runs/support';

useFreshHome();

describe.each(GAME_IDS)('%s', (game) => {
  const play = ['play', game, '--seed', '1', '--quick'];

  test('can be won in plain mode, in the same printable bytes each time, and told again', () => {
    const commands = winningCommands(newRun(game)).map((command) =>
      command.replace(/^(?:go )?(north|south|east|west|yes|no)$/, (_, word) => word[0].toUpperCase()),
    );
    const { status, stdout } = caverns(play, commands);
    const end = stdout.slice(stdout.indexOf('You have won'));
    expect(status).toBe(0);
    expect(end).toMatch(/^You have won.*Health.*Pack.*Score: \d+.*caverns play \w+ --seed 1 --skill adventurer\n$/s);
    expect(stdout.split('\n').every(isPrintable)).toBe(true);
    expect(caverns(play, commands).stdout).toBe(stdout);
    expect(caverns(['replay']).stdout.endsWith(end)).toBe(true);
  });

  test("the front end's own commands answer, and are not recorded", () => {
    const { stdout } = caverns(play, [
      'M',
      'help',
      'look',
      'status',
      'pack',
      'grid',
      'commands',
      'inspect zzz',
      '',
      'save',
      'q',
      'wait',
    ]);
    for (const answer of [
      '@',
      'Type one command',
      'Around you',
      'Stranger: Health',
      'Pack',
      'nothing like that',
      'Saved.',
    ]) {
      expect(stdout).toContain(answer);
    }
    expect(listRuns().runs).toMatchObject([{ moves: 0, unranked: null }]);
  });

  test('JSON answers every line, and a refusal changes nothing', () => {
    const [start, ...refusals] = jsonLines(caverns([...play, '--json'], ['xyzzy', '', 'n', '\x1b[A']).stdout);
    expect(start).toMatchObject({ outcome: 'playing', commands: expect.arrayContaining(['wait']) });
    expect(refusals).toHaveLength(4);
    for (const line of refusals)
      expect(line).toMatchObject({ refused: expect.any(String), events: [], view: start.view });
  });
});

test('the name is asked until it is a good one', () => {
  const { stdout } = caverns(['play', 'room'], ['x'.repeat(25), ' Zoë {bold} ', 'wait']);
  expect(stdout).toContain('at most 24 characters');
  expect(listRuns().runs).toMatchObject([{ name: 'Zoë {bold}', moves: 1 }]);
});

test('a piped command is played, not taken for a name', () => {
  expect(caverns(['play', 'room', '--seed', '1'], ['wait', 'wait']).stdout).toContain('That is a command');
  expect(listRuns().runs).toMatchObject([{ name: 'Stranger', moves: 2 }]);
});

test('a hint is a command on offer, and marks the run', () => {
  const [start, { answer }] = jsonLines(caverns(['play', 'room', '--json'], ['hint']).stdout);
  expect(start.commands).toContain(answer[0].match(/^Hint: (.*?)\./)[1]);
  expect(listRuns().runs).toMatchObject([{ unranked: 'helped' }]);
});

test('an endless line is refused, and the moves before it are kept', () => {
  const { status, stderr } = caverns(['play', 'room', '--quick'], ['wait', 'x'.repeat(20_000)]);
  expect([status, stderr]).toEqual([1, 'caverns: standard input, line 2: longer than the limit of 10000 characters\n']);
  expect(listRuns().runs).toMatchObject([{ moves: 1 }]);
});
