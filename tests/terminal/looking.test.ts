import { expect, test } from 'vitest';
import { beside, stepsApart, wayTowards } from '../../src/engine/grid';
import { percent } from '../../src/engine/odds';
import { isCreature } from '../../src/engine/view';
import { byNearness } from '../../src/ui/terminal/panes/legend';
import { click } from '../support/pty';
import { ARROWS, bot, cellOf, findRun, Game } from './support';

const squeezed = (text: string) => text.replace(/[\s│]+/g, '');

const pointAt = (pty, square) =>
  pty.press(click(...cellOf(square)), () => `${[pty.cursor.x, pty.cursor.y]}` === `${cellOf(square)}`);

/** A run that has just met such a creature, alone of its name, with the look cursor on it. */
async function lookingAt(isWanted) {
  const wanted = ({ figures, ...view }) =>
    figures
      .filter(isCreature)
      .find((one) => figures.filter(({ name }) => name === one.name).length === 1 && isWanted(one, view));
  const { world, commands } = findRun('caverns', 'adventurer', bot('recipe'), ({ view }) => !!wanted(view));
  const game = await Game.after(world, commands);
  const figure = wanted(game.twin.view);
  const { pty } = game;
  await pty.press('k', 'look about');
  await pointAt(pty, figure.at);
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
    ({ name, at }, { odds, offers, player }) =>
      odds && odds.foe !== name && stepsApart(at, player) > 1 && offers.some(({ label }) => label === name),
  );
  await game.pty.until('A attack it');
  await game.pty.press('a', 'Yes or no?');
  expect(await game.quit()).toEqual([...commands, `attack ${figure.name.toLowerCase()}`]);
});

test('beside a foe, the arrows still only look, and the attack key comes with the odds', async () => {
  const { game, figure, commands } = await lookingAt(({ name }, { offers }) =>
    offers.some(({ command, label }) => command.startsWith('step ') && label === name),
  );
  const { pty, twin } = game;
  const way = wayTowards(twin.view.player, figure.at);
  await pty.until(`A attack it at ${percent(twin.view.odds.chance)}`);
  await pty.press(ARROWS[way], () => `${[pty.cursor.x, pty.cursor.y]}` === `${cellOf(beside(figure.at, way))}`);
  expect(await game.quit()).toEqual(commands);
});

test('of two with one name, the attack key asks about the very one beside the player', async () => {
  const stepIn = ({ offers, figures }) =>
    offers.find(
      ({ command, label }) => command.startsWith('step ') && figures.filter(({ name }) => name === label).length > 1,
    )?.command;
  const { world, commands } = findRun('caverns', 'adventurer', bot('recipe'), ({ view }) => !!stepIn(view));
  const game = await Game.after(world, commands);
  const step = stepIn(game.twin.view);
  await game.pty.press('k', 'look about');
  await pointAt(game.pty, beside(game.twin.view.player, step.slice(5)));
  await game.pty.press('a', 'Yes or no?');
  expect(await game.quit()).toEqual([...commands, step]);
});

test('of two with one name, the attack key says that the further cannot be picked from afar', async () => {
  const twinIn = (view) => {
    const foes = byNearness(view).filter(({ name }) => view.offers.some(({ label }) => label === name));
    const isTwin = (one, index) => foes.findIndex(({ name }) => name === one.name) < index;
    return foes.find((one, index) => isCreature(one) && isTwin(one, index) && stepsApart(one.at, view.player) > 1);
  };
  const { world, commands } = findRun('caverns', 'adventurer', bot('recipe'), ({ view }) => !!twinIn(view));
  const game = await Game.after(world, commands);
  await game.pty.press('k', 'look about');
  await pointAt(game.pty, twinIn(game.twin.view).at);
  await game.pty.press('a', 'From afar, only the nearest');
  expect(await game.quit()).toEqual(commands);
});
