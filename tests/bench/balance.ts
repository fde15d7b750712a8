import { type GameId, SKILLS, type Skill } from '../../src/engine/game';
import { caverns } from './command';
import { atLeast, atMost, type Figure, percent, whole } from './figures';
import { guardFigures, replayed, type Solution } from './solutions';

// The games are tuned on seeds below this one.
export const FIRST_SEED = 100_001;
export const GAMES = Number(process.env.BENCH_SEEDS ?? 1000);

type Band = [least: number, most: number];

/** Percentages of wins, and the least chance of any fight in a solution, by skill level from Rookie up. */
export const TARGETS: Record<GameId, { floor: number[]; bots: Record<string, Band[]> }> = {
  caverns: {
    floor: [0.95, 0.95, 0.9],
    bots: {
      careful: [
        [97, 100],
        [88, 100],
        [70, 100],
      ],
      clumsy: [
        [80, 100],
        [45, 75],
        [15, 45],
      ],
      recipe: [
        [60, 100],
        [0, 30],
        [0, 10],
      ],
      reckless: [
        [25, 100],
        [0, 5],
        [0, 2],
      ],
    },
  },
  room: {
    floor: [0.9, 0.9, 0.9],
    bots: {
      careful: [
        [95, 100],
        [85, 100],
        [65, 100],
      ],
      clumsy: [
        [75, 100],
        [45, 75],
        [15, 45],
      ],
      recipe: [
        [0, 100],
        [0, 45],
        [0, 25],
      ],
    },
  },
};

const world = (game: GameId, skill: Skill) => [
  game,
  '--skill',
  skill,
  '--seeds',
  `${FIRST_SEED}..${FIRST_SEED + GAMES - 1}`,
  '--json',
];

function solving(game: GameId, skill: Skill): Figure[] {
  const lines = caverns(['solve', ...world(game, skill)], { mayFail: true })
    .output()
    .split('\n')
    .filter(Boolean);
  const solutions: Solution[] = lines
    .map((line) => JSON.parse(line))
    .filter(({ won }) => won)
    .map(({ seed, commands }) => replayed(game, skill, seed, commands));
  const floor = TARGETS[game].floor[SKILLS.indexOf(skill)];
  const sound = solutions.filter(({ fights }) => fights.every(({ chance }) => chance >= floor)).length;
  return [
    [
      `${skill}: solved with no fight under ${100 * floor}%`,
      `${whole(sound)} of ${whole(GAMES)}`,
      'all',
      sound === GAMES,
    ],
    ...(game === 'caverns' && skill === 'adventurer' ? guardFigures(solutions) : []),
  ];
}

function playing(game: GameId, skill: Skill, bot: string, [least, most]: Band): Figure[] {
  const { wins, endings } = JSON.parse(caverns(['simulate', ...world(game, skill), '--bot', bot]).output());
  const [name, share] = [`${skill}: ${bot}`, (100 * wins) / GAMES];
  const lost = (cause: string) => (100 * (endings[cause] ?? 0)) / (GAMES - wins);
  const hasCauses = game === 'caverns' && bot === 'clumsy' && skill !== 'rookie';
  return [
    [`${name} wins`, percent(share), `${least}% to ${most}%`, share >= least && share <= most],
    ...(hasCauses
      ? ['oil', 'health'].map((cause) => atLeast(`${name} losses to ${cause}`, lost(cause), 15, percent))
      : []),
    ...(endings.stuck ? [atMost(`${name} stuck`, endings.stuck, 0, whole)] : []),
  ];
}

export const balanceOf = (game: GameId) => (): Figure[] =>
  SKILLS.flatMap((skill, level) => [
    ...solving(game, skill),
    ...Object.entries(TARGETS[game].bots).flatMap(([bot, bands]) => playing(game, skill, bot, bands[level])),
  ]);
