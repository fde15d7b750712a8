import { GAME_IDS, type GameId } from '../../src/engine/game';
import { caverns, freshFolder } from './command';
import { atMost, type Figure } from './figures';

const FIRST_SEED = 200_001;
const PLAYED = 100;
const WIDEST_SPREAD = 20;

const points = (value: number) => `${value.toFixed(1)} points`;

/** The clumsy bot's win rate on Adventurer for each class, as a level 1 Human with the standard array. */
export function classes(): Figure[] {
  const home = freshFolder();
  const party = caverns(['hero', '--party', '12', '--race', 'human', '--save', '--json'], { home }).output();
  const heroes = party
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
    .sort((a, b) => a.class.localeCompare(b.class));
  const rateOf = (game: GameId, ...flags: string[]) => {
    const seeds = `${FIRST_SEED}..${FIRST_SEED + PLAYED - 1}`;
    const result = caverns(['simulate', game, '--bot', 'clumsy', '--seeds', seeds, '--json', ...flags], { home });
    return (100 * JSON.parse(result.output()).wins) / PLAYED;
  };
  return GAME_IDS.flatMap((game): Figure[] => {
    const rates = heroes.map(({ name }) => rateOf(game, '--hero', name));
    return [
      [`${game}: no hero`, `${rateOf(game)}%`],
      ...heroes.map((hero, index): Figure => [`${game}: ${hero.class}`, `${rates[index]}%`]),
      atMost(`${game}: best class less worst`, Math.max(...rates) - Math.min(...rates), WIDEST_SPREAD, points),
    ];
  });
}
