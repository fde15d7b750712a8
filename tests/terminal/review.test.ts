import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/game';
import { percent } from '../../src/engine/odds';
import { loadRecording } from '../../src/storage/runs/run-file';
import { freshHome, Pty } from '../support/pty';
import { rashLoss } from '../support/review';
import { bot, caverns, findRun, Game, STILL } from './support';

test.each(GAME_IDS)('%s: a loss is reviewed, its best line watched, and its cave tried again', async (id) => {
  const { seed, commands, review } = rashLoss(id);
  const { chance, best, line, entry } = review.fights.at(-1);
  const game = await Game.after({ game: id, seed, skill: 'rookie' }, commands.slice(0, -1));
  const { pty } = game;
  await game.play(commands.slice(-1));
  await game.toEndScreen();
  await pty.press('f', 'watch the best');
  await pty.until('missed');
  const row = pty.lines[pty.cursor.y];
  expect(row).toMatch(new RegExp(`›.* ${percent(chance)} [■+·]+ +${percent(best)} +LOST`));
  expect(pty.text).toMatch(/Chance of being alive[\s\S]*[\u2801-\u28ff]/);
  expect(pty.text).not.toContain('null');

  pty.resize(160, 48);
  await pty.until(/As it was fought.*By the best line.*Fight \d+/);
  pty.resize(80, 24);
  await pty.until(() => pty.text.includes('REVIEW') && !pty.text.includes('As it was fought'));

  await pty.press('b', new RegExp(`Move +\\d+/${line.from + line.commands.length}\\b`));
  await pty.press('q', 'REVIEW');
  await pty.press('t', 'Mira?');
  pty.send('.q');
  await pty.exited;
  expect(caverns(pty.home, ['scores']).stdout).toMatch(new RegExp(` ${entry + 1} .*unranked: taken over`));
});

test('reviewing an unfinished run from its replay asks first, and marks it as helped', async () => {
  const hasWonAFight = (run) => !run.isOver && run.events.some(({ type }) => type === 'fight');
  const { world, commands } = findRun('caverns', 'rookie', bot('reckless'), hasWonAFight);
  const game = await Game.start(world);
  await game.play(commands);
  await game.quit();
  const pty = new Pty(['replay', '--at', '1'], { home: game.pty.home });
  await pty.until('F review');
  await pty.press('f', 'counts as help');
  await pty.press('n', () => !pty.text.includes('counts as help'));
  expect(loadRecording(game.file).marks).toEqual([]);
  await pty.press('f', 'counts as help');
  await pty.press('y', 'An unfinished run');
  expect(loadRecording(game.file).marks).toEqual(['helped']);
  await pty.press('q', 'F review');
  await pty.press('f', 'An unfinished run');
});

test('a run from other rules says so, and its fights can still be watched', async () => {
  const pty = new Pty(['review', join(__dirname, '../fixtures/rules-1/runs/slain.run')], { home: freshHome(STILL) });
  await pty.until(/Troll.*LOST[\s\S]*rules differ[\s\S]*Q back/);
  expect(pty.text).not.toContain('try it');
  await pty.press('tw', /Move +\d+\/\d+/);
});
