import { describe, expect, test } from 'vitest';
import { squaresOf } from '../../src/engine/area';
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
    expect(end).toMatch(
      /^You have won.*Health.*Pack.*Score: \d+.*caverns play \w+ --seed 1 --skill adventurer --rules \d+\n$/s,
    );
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
    expect(listRuns().runs).toMatchObject([{ moves: 0, marks: ['scripted'] }]);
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

test('exploring is told as one move, and recorded as its steps', () => {
  const { stdout } = caverns(['play', 'room', '--seed', '1', '--quick'], ['o', 'walk to moon']);
  const [, steps] = stdout.match(/^You walk (\d+) step/m);
  expect(stdout).toContain('Walk to a square');
  expect(listRuns().runs).toMatchObject([{ moves: Number(steps) }]);
});

test("a fight's rounds are only in the history", () => {
  const run = newRun('caverns');
  const commands = winningCommands(run);
  const last = commands.findIndex((command) => run.play(command) && run.events.some(({ type }) => type === 'blow'));
  const blow = run.events.findLast(({ type }) => type === 'blow').text;
  const play = (...more: string[]) =>
    caverns(['play', '--seed', '1', '--quick'], [...commands.slice(0, last + 1), ...more]).stdout;
  expect(play()).not.toContain(blow);
  expect(play('history')).toContain(blow);
});

test('the map in words starts from here, and has no picture', () => {
  const { landmarks } = newRun('caverns').view.chart;
  const [first, { answer }] = jsonLines(caverns(['play', '--seed', '1', '--quick', '--json'], ['places']).stdout);
  expect(answer).toHaveLength(landmarks.length + 1);
  expect(answer[1]).toContain(`${first.view.place.name} (here;`);
});

test.each(GAME_IDS)("%s: JSON gives the rules' version, and lists every aim", (game) => {
  const run = newRun(game);
  const [{ rules, commands }] = jsonLines(caverns(['play', game, '--seed', '1', '--quick', '--json']).stdout);
  expect(rules).toBe(run.game.rules);
  expect(commands).toHaveLength(run.view.offers.reduce((sum, { aim }) => sum + (aim ? squaresOf(aim).length : 1), 0));
});

test("the room's map in words gives the odds against each monster", () => {
  expect(caverns(['play', 'room', '--quick'], ['places']).stdout.match(/^\w .*, skill \d+: .*%$/gm)).toHaveLength(5);
});
