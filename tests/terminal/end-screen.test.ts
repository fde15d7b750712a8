import { expect, test } from 'vitest';
import { bot, findRun, Game } from './support';

test('a list of fights that does not fit says how many there were', async () => {
  const fightsIn = ({ log }) => log.filter(({ type }) => type === 'fight').length;
  const isLongDefeat = (run) => run.view.outcome === 'lost' && fightsIn(run) >= 9;
  const { world, commands } = findRun('caverns', 'rookie', bot('reckless'), isLongDefeat);
  const game = await Game.after(world, commands.slice(0, -1));
  await game.play(commands.slice(-1));
  await game.toEndScreen();
  expect(game.pty.text).toMatch(new RegExp(`Fights .* the last \\d of ${fightsIn(game.twin)}`));
});
