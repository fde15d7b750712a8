import { SKILLS } from '../../src/engine/game';
import { playOut, seeds, setupOf } from '../room/support';
import { FIRST_SEED, GAMES } from './balance';
import { atLeast, type Figure, percent } from './figures';

/** The share of the careful bot's wins in the room that each way out has. */
export const waysOut = (): Figure[] =>
  SKILLS.flatMap((skill) => {
    const ways = seeds(FIRST_SEED, GAMES)
      .map((seed) => playOut(setupOf(seed, skill), 'careful'))
      .filter(({ view }) => view.outcome === 'won')
      .map(({ state }) => state.way);
    return ['unseen', 'trap', 'ladder'].map((way) =>
      atLeast(
        `${skill}: careful wins, ${way}`,
        (100 * ways.filter((it) => it === way).length) / ways.length,
        20,
        percent,
      ),
    );
  });
