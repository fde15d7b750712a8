import type { FightBegun } from '../../src/engine/fight-story';
import type { GameId, Skill } from '../../src/engine/game';
import { oddsOf } from '../../src/engine/odds';
import { gameOf } from '../../src/games/catalogue';
import { Delve } from '../../src/games/caverns/delve';
import { prospectOf } from '../../src/games/caverns/encounter/walking';
import { newSetup } from '../../src/storage/new-setup';
import { atLeast, atMost, type Figure, median, percent, whole } from './figures';

export interface Solution {
  fights: FightBegun[];
  /** For each guard in the order beaten: the chance of a player who came in as the solver last did, and just attacked. */
  headOn: number[];
  /** The artefacts in the order lifted, and the charms that were used. */
  order: string;
  charms: string[];
}

export function replayed(game: GameId, skill: Skill, seed: string, commands: string[]): Solution {
  const [rules, setup] = [gameOf(game), newSetup({ game, skill, seed, quick: true })];
  const { state } = rules.start(setup);
  const fights: FightBegun[] = [];
  const entries = new Map<number, number>();
  const beaten = new Set<number>();
  const charms = new Set<string>();
  for (const command of commands) {
    const events = rules.step(setup, state, command);
    fights.push(...events.filter(({ type }) => type === 'fight'));
    if (game !== 'caverns') continue;
    const delve = new Delve(setup, state);
    const guard = events.some(({ type }) => type === 'place') && delve.company.find((one) => delve.isGuard(one));
    const terms = guard && prospectOf(delve, guard);
    if (terms) entries.set(guard.data.id, oddsOf(terms.duel).win);
    for (const id of entries.keys()) if (!state.creatures.some((one) => one.id === id)) beaten.add(id);
    const [verb, name] = command.split(' ');
    if (verb === 'use' && !events.some(({ type }) => type === 'equipped')) charms.add(name);
  }
  return { fights, headOn: [...beaten].map((id) => entries.get(id)), order: `${state.lifted}`, charms: [...charms] };
}

/** The percentage of `total` that each name has, the commonest first. */
function sharesOf(names: string[], total: number): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .map(([name, count]): [string, number] => [name, (100 * count) / total])
    .sort((a, b) => b[1] - a[1]);
}

function headOnFigures(which: string, chances: number[]): Figure[] {
  const certain = chances.filter((chance) => chance >= 0.95).length;
  return [
    atMost(`Just attacking ${which}: median chance`, 100 * median(chances), 55, percent),
    atMost(`Just attacking ${which}: share at 95% or more`, (100 * certain) / chances.length, 20, percent),
  ];
}

/** Whether the guards are puzzles, going by the solver's runs. */
export function guardFigures(solutions: Solution[]): Figure[] {
  const fights = solutions.flatMap(({ fights }) => fights.filter(({ guard }) => guard));
  const edges = sharesOf(
    fights.flatMap(({ edges }) => edges),
    fights.length,
  ).filter(([name]) => name !== 'ambush');
  const commonest = (names: string[]) => sharesOf(names, solutions.length)[0]?.[1] ?? 0;
  return [
    ...headOnFigures(
      'a guard',
      solutions.flatMap(({ headOn }) => headOn),
    ),
    ...headOnFigures(
      'the last two',
      solutions.flatMap(({ headOn }) => headOn.slice(-2)),
    ),
    atLeast(
      'Edges besides ambush in 5% or more of guard fights',
      edges.filter(([, share]) => share >= 5).length,
      6,
      whole,
    ),
    atMost('The commonest of them', edges[0][1], 60, percent),
    ['Each', edges.map(([name, share]) => `${name} ${Math.round(share)}%`).join(', ')],
    atMost('The commonest order of artefacts', commonest(solutions.map(({ order }) => order)), 50, percent),
    atMost('The charm used on most seeds', commonest(solutions.flatMap(({ charms }) => charms)), 50, percent),
  ];
}
