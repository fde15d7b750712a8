import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { GAME_IDS } from '../../src/engine/game';
import { gameOf } from '../../src/games/catalogue';
import { goldenFile, playedAgain } from './golden/replays';
import { reworded } from './support';

afterEach(() => vi.restoreAllMocks());

describe.each(GAME_IDS)('%s', (id) => {
  const game = gameOf(id);
  const recorded = () => readFileSync(goldenFile(game), 'utf8');
  const first = () => `${recorded().split('\n\n')[0]}\n`;

  test('plays as it did when its rules were last numbered', () => {
    const remedy = 'Play has changed. If that is meant, raise the rules version and run "npm run golden"';
    expect(playedAgain(game, recorded()), remedy).toBe(recorded());
  });

  test('the golden replays notice other dice', () => {
    const { roll } = Dice.prototype;
    vi.spyOn(Dice.prototype, 'roll').mockImplementation(function (this: Dice, least, most) {
      return least + most - roll.call(this, least, most);
    });
    expect(playedAgain(game, first())).not.toBe(first());
  });

  test('the golden replays take no notice of other words', () => {
    expect(playedAgain(reworded(game), first())).toBe(first());
  });
});
