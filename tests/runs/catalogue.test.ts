import { expect, test } from 'vitest';
import { GAME_IDS, SKILLS } from '../../src/engine/game';
import { gameOf } from '../../src/games/catalogue';
import { heading } from '../../src/ui/share';
import { newRun } from './support';

// A difference here means that old runs no longer verify: raise the game's `rules`, which starts a new catalogue.
test.each(GAME_IDS)('the seeds of %s hold what they did when its rules were last numbered', async (id) => {
  const game = gameOf(id);
  const pages = ['1', 'ember'].flatMap((seed) =>
    SKILLS.map((skill) => {
      const { setup } = newRun(id, { seed, skill });
      return [heading(setup), ...game.survey(setup).lines, ''].join('\n');
    }),
  );
  await expect(pages.join('\n')).toMatchFileSnapshot(`catalogue/${id}-rules-${game.rules}.txt`);
});
