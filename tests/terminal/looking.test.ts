import { expect, test } from 'vitest';
import { beside, wayTowards } from '../../src/engine/grid';
import { isCreature } from '../../src/engine/view';
import { click } from '../support/pty';
import { ARROWS, bot, cellOf, findRun, Game } from './support';

const squeezed = (text: string) => text.replace(/[\s│]+/g, '');

/** A run that has just met such a creature, alone of its name, with the look cursor on it. */
async function lookingAt(isWanted) {
  const wanted = ({ figures, ...view }) =>
    figures
      .filter(isCreature)
      .find((one) => figures.filter(({ name }) => name === one.name).length === 1 && isWanted(one, view));
  const { world, commands } = findRun('caverns', 'adventurer', bot('careful'), ({ view }) => !!wanted(view));
  const game = await Game.after(world, commands);
  const figure = wanted(game.twin.view);
  const { pty } = game;
  await pty.press('k', 'look about');
  await pty.press(click(...cellOf(figure.at)), () => `${[pty.cursor.x, pty.cursor.y]}` === `${cellOf(figure.at)}`);
  return { game, figure, commands };
}

test('a description that does not fit says so, and Space shows all of it', async () => {
  const { game, figure, commands } = await lookingAt(({ about }) => about.length > 550);
  const { pty } = game;
  await pty.until('▼ more: Space');
  await pty.press(' ', () => squeezed(pty.text).includes(squeezed(figure.about.slice(-200))));
  await pty.press('x', 'look about');
  expect(await game.quit()).toEqual(commands);
});

test('the attack key picks the creature that is looked at, and asks first', async () => {
  const { game, figure, commands } = await lookingAt(
    ({ name }, { odds, offers }) => odds && odds.foe !== name && offers.some(({ label }) => label === name),
  );
  await game.pty.until('A attack it');
  await game.pty.press('a', 'Yes or no?');
  expect(await game.quit()).toEqual([...commands, `attack ${figure.name.toLowerCase()}`]);
});

test('beside a foe, the arrows still only look', async () => {
  const { game, figure, commands } = await lookingAt(({ name }, { offers }) =>
    offers.some(({ command, label }) => command.startsWith('step ') && label === name),
  );
  const { pty, twin } = game;
  const way = wayTowards(twin.view.player, figure.at);
  await pty.until('A attack it');
  await pty.press(ARROWS[way], () => `${[pty.cursor.x, pty.cursor.y]}` === `${cellOf(beside(figure.at, way))}`);
  expect(await game.quit()).toEqual(commands);
});
