import { expect, test } from 'vitest';
import { bot, findRun, Game } from './support';

test("on a full map of 80 columns, a cave's name gives way before what is known to be there", async () => {
  const isCrowded = (landmarks) =>
    landmarks.every(({ note }) => note.length <= 30) &&
    [landmarks.slice(0, 10), landmarks.slice(10)].every((column) =>
      column.some(({ name, note }) => name.length + note.length > 38),
    );
  const { world, commands } = findRun('caverns', 'rookie', bot('recipe'), ({ view }) =>
    isCrowded(view.chart.landmarks),
  );
  const { pty, twin } = await Game.after(world, commands);
  await pty.press('m', '@ here');
  await pty.until(() => pty.text.includes('to go on'));
  for (const { note } of twin.view.chart.landmarks) expect(pty.text).toContain(note);
});
