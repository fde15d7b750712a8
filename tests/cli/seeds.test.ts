import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/game';
import { botGame, solvedRun } from '../../src/engine/run/bots';
import { BIN, caverns, inHome, jsonLines, newRun, useFreshHome } from '../runs/support';

useFreshHome();

describe.each(GAME_IDS)('%s', (game) => {
  test('a world is the same after others in one process, and in any locale or time zone', () => {
    const range = jsonLines(caverns(['world', game, '--seeds', '1..3', '--json']).stdout);
    const elsewhere = { LANG: 'tr_TR.UTF-8', LC_ALL: 'tr_TR.UTF-8', TZ: 'Pacific/Kiritimati' };
    expect(range.map(({ seed }) => seed)).toEqual(['1', '2', '3']);
    expect(jsonLines(caverns(['world', game, '--seed', '3', '--json'], [], elsewhere).stdout)).toEqual([range[2]]);
  });

  test("solve's commands win in JSON play, in the same bytes each time, and its recording verifies", () => {
    const world = [game, '--seed', 'ember', '--skill', 'rookie', '--json'];
    const [{ won, commands }] = jsonLines(caverns(['solve', ...world, '--record', inHome('win')]).stdout);
    const play = () => caverns(['play', ...world, '--quick'], commands).stdout;
    const output = play();
    const lines = jsonLines(output);
    expect([won, lines.length, lines.at(-1).outcome]).toEqual([true, commands.length + 1, 'won']);
    for (const [move, command] of commands.entries()) expect(lines[move].commands).toContain(command);
    expect(play()).toBe(output);
    expect(caverns(['replay', inHome('win'), '--verify']).stdout).toContain(`Verified: ${commands.length} moves`);
  });

  test('simulate accounts for every game', () => {
    const [{ games, moves, endings }] = jsonLines(
      caverns(['simulate', game, '--seeds', '5..9', '--bot', 'reckless', '--json']).stdout,
    );
    expect([games, Object.values<number>(endings).reduce((a, b) => a + b)]).toEqual([5, 5]);
    const played = ['5', '6', '7', '8', '9']
      .map((seed) => newRun(game, { seed }))
      .map((run) => botGame(run.game, run.setup, 'reckless'));
    expect(moves).toBe(played.reduce((sum, result) => sum + result.moves, 0));
  });
});

test('a bot that goes nowhere is stopped, and a solver that is wrong is not believed', () => {
  const { game, setup } = newRun('caverns');
  const idle = { ...game, bot: () => ({ advise: () => ({ command: 'wait', reason: '' }) }), solve: () => ['wait'] };
  expect(botGame(idle, setup, 'careful')).toMatchObject({ won: false, ending: 'stuck' });
  expect(solvedRun(idle, setup)).toBeNull();
});

test('worlds are the same when the assets have Windows line endings', () => {
  for (const folder of ['assets', 'bin', 'dist'])
    cpSync(join(BIN, '../..', folder), inHome(folder), { recursive: true });
  for (const name of readdirSync(inHome('assets'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.includes('.'),
  )) {
    writeFileSync(inHome('assets', name), readFileSync(inHome('assets', name), 'utf8').replaceAll('\n', '\r\n'));
  }
  for (const game of GAME_IDS) {
    const args = ['world', game, '--seeds', '1..6', '--json'];
    const { stdout } = spawnSync(process.execPath, [inHome('bin/caverns.js'), ...args], { encoding: 'utf8' });
    expect(jsonLines(stdout)).toHaveLength(6);
    expect(stdout).toBe(caverns(args).stdout);
  }
});
