import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scoreOf } from '../../src/engine/view';
import { END, ENTER, freshHome } from '../support/pty';
import { caverns, Game, ROOM, STILL, solutionTo } from './support';

test('on the full screen, a run goes from one data folder to another, and is watched, raced and ranked there', async () => {
  const [sender, receiver] = [freshHome(STILL), freshHome(STILL)];
  const commands = solutionTo(ROOM);
  const mira = await Game.start(ROOM, { home: sender });
  await mira.play(commands);
  await mira.toEndScreen();
  await mira.pty.press('x', 'Written to');
  const file = join(sender, mira.pty.text.match(/Written to (\S+\.run)/)[1]);
  const [, id] = caverns(receiver, ['import', file]).stdout.match(/--rival (\w+)/);
  expect(caverns(receiver, ['import', file])).toMatchObject({ status: 1, stderr: expect.stringContaining('already') });

  const race = Game.byWayOf(['replay', id, '--at', '0'], ROOM, receiver);
  const { pty } = race;
  await pty.until('T take over');
  const score = scoreOf(mira.twin.view.ending);
  await pty.press(END, 'V race it');
  expect(pty.text).toContain(`${score} points`);
  await pty.press('v', /Mira: 0 chests, \d+ health/);
  await race.play(commands);
  await pty.until('Enter');
  await pty.press(ENTER + ENTER, 'You and Mira are level');
  expect(pty.text).toMatch(new RegExp(`Score +${score} +${score}`));
  await pty.press(ENTER, 'T table');
  await pty.press('t', new RegExp(`Seed ember[\\s\\S]*1 +${score} Mira[\\s\\S]*2 +${score} Stranger`));
  await pty.press(ENTER, /Move +\d+\/\d+/);
});
