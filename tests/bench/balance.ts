import { GAME_IDS, type GameId, SKILLS, type Skill } from '../../src/engine/game';
import { caverns } from './command';
import { atLeast, atMost, type Figure, whole } from './figures';

// The games are tuned on seeds below this one.
const FIRST_SEED = 100_001;
const SOLVED = 10_000;
const PLAYED = 1000;
const CAREFUL: Record<Skill, number[]> = { rookie: [80, 98], adventurer: [55, 78], master: [25, 50] };
const RECKLESS: Partial<Record<Skill, number>> = { adventurer: 2, master: 3 };
const CAUSES = { oil: ['oil', 'retreat'], health: ['health'] };

const percent = (value: number) => `${value.toFixed(1)}%`;

function level(game: GameId, skill: Skill): Figure[] {
  const world = (count: number) => [game, '--skill', skill, '--seeds', `${FIRST_SEED}..${FIRST_SEED + count - 1}`];
  const solutions = caverns(['solve', ...world(SOLVED), '--json'], { mayFail: true }).output();
  const solved = solutions.split('\n').filter((line) => line && JSON.parse(line).won).length;
  const [careful, reckless] = ['careful', 'reckless'].map((bot) =>
    JSON.parse(caverns(['simulate', ...world(PLAYED), '--bot', bot, '--json']).output()),
  );
  const [wins, rashWins] = [careful, reckless].map((result) => (100 * result.wins) / PLAYED);
  const [[least, most], divisor] = [CAREFUL[skill], RECKLESS[skill]];
  const name = `${game}, ${skill}:`;
  const losses = Object.entries(CAUSES).map(([cause, kinds]) => {
    const lost = kinds.reduce((sum, kind) => sum + (careful.endings[kind] ?? 0), 0);
    return atLeast(`${name} careful losses to ${cause}`, (100 * lost) / (PLAYED - careful.wins), 15, percent);
  });
  const endings = Object.entries(careful.endings).map(([kind, count]) => `${kind} ${count}`);
  return [
    [`${name} solved, of ${whole(SOLVED)}`, whole(solved), 'all', solved === SOLVED],
    [`${name} careful wins`, percent(wins), `${least}% to ${most}%`, wins >= least && wins <= most],
    divisor
      ? atMost(`${name} reckless wins`, rashWins, wins / divisor, percent, `careful / ${divisor}`)
      : [`${name} reckless wins`, percent(rashWins)],
    [`${name} careful endings`, endings.join(', ')],
    ...(game === 'caverns' && skill !== 'rookie' ? losses : []),
  ];
}

export const balance = (): Figure[] => GAME_IDS.flatMap((game) => SKILLS.flatMap((skill) => level(game, skill)));
