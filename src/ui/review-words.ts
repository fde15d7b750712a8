import { percent } from '../engine/odds';
import type { BetterLine, Review, ReviewedFight } from '../engine/run/review';
import type { Forecast } from '../engine/view';
import { capitalise, counted, listed } from '../engine/words';

// What a review says, on the screen and in prose alike.

export const HELP_QUESTION = 'This run is unfinished. A review counts as help, so it would never rank. Review it?';

/** Below this, a fight is a gamble even at its best. */
const FAIR = 0.75;
const SURE = 0.99;

/** The chance of being alive at the start and after each fight, at these odds. */
export function survival(chances: readonly number[]): number[] {
  let alive = 1;
  return [alive, ...chances.map((chance) => (alive *= chance))];
}

/** The odds taken, and the best where they have been found; null for a run that recorded none. */
export function oddsIn({ fights }: Review): { taken: number[]; best: number[] } | null {
  const taken = fights.flatMap(({ chance }) => chance ?? []);
  if (taken.length === 0 || taken.length < fights.length) return null;
  return { taken, best: fights.map(({ best, chance }) => best ?? chance ?? 0) };
}

/** A defeat in shares: what the odds taken would have saved, what better lines would have, and what nothing found would. */
function defeatText(taken: number, best: number): string {
  const [luck, lines] = [Math.round(100 * taken), Math.round(100 * best) - Math.round(100 * taken)];
  const shares = Object.entries({ 'bad luck': luck, 'missed lines': lines, 'fighting at all': 100 - luck - lines });
  return `The defeat was ${listed(shares.flatMap(([cause, share]) => (share > 0 ? `${share}% ${cause}` : [])))}.`;
}

function luckText(review: Review): string {
  const { fights, isSearched } = review;
  const odds = oddsIn(review);
  if (fights.length === 0) return 'This run had no fights, so none of it hung on their dice.';
  if (!odds) return 'Its rules recorded no odds, so its luck cannot be told.';
  const [taken, best] = [odds.taken, odds.best].map((chances) => survival(chances).at(-1)) as [number, number];
  const all = ['this fight is', 'both fights are'][fights.length - 1] ?? `all ${fights.length} fights are`;
  const better = isSearched && percent(best) !== percent(taken) ? `, and by the best lines ${percent(best)}` : '';
  const lead = `At the odds taken, ${all} won ${percent(taken)} of the time${better}.`;
  if (fights.every(({ won }) => won))
    return `${lead} Winning ${fights.length === 1 ? 'it' : 'them'} was ${percent(Math.max(0, 1 - taken - 1e-12))} luck.`;
  return `${lead} ${isSearched ? defeatText(taken, best) : `The defeat was ${percent(taken)} bad luck.`}`;
}

/** How much of the result was luck, and the moral of a run that was lost outside any fight. */
export function verdictLines(review: Review): string[] {
  const { game, fights, recording } = review;
  const kind = recording.last.view.ending?.kind ?? '';
  const hasMoral = Object.hasOwn(game.morals, kind) && fights.every(({ won }) => won);
  return [luckText(review), ...(hasMoral ? [`No duel ended this run. ${game.morals[kind]}`] : [])];
}

/** Such as "With: Ambush. Against: 2 helpers join." */
export function edgesText(edges: Forecast['edges']): string {
  const side = (lead: string, whose: string): string[] => {
    const labels = edges.filter((edge) => edge.side === whose).map(({ label }) => label);
    return labels.length > 0 ? [`${lead}: ${labels.join('; ')}.`] : [];
  };
  return [...side('With', 'player'), ...side('Against', 'foe')].join(' ');
}

export function lineText({ entry }: ReviewedFight, { from, deeds, commands, isFought }: BetterLine): string {
  const told = deeds.length > 0 ? [...new Set(deeds)].join(', ') : 'come at it another way';
  const end = isFought ? ', then strike' : ': it falls without a fight';
  return capitalise(`${from > entry ? `from move ${from}, ` : ''}${told}${end} (${counted(commands.length, 'move')}).`);
}

/** What to take from a fight whose best line has been looked for, if the line doesn't say it all. */
export function adviceText({ best, line, won }: ReviewedFight): string {
  const found = line ? '' : (best ?? 0) > SURE ? 'As safe as a fight gets. ' : 'No better line was found. ';
  if (best !== null && best < FAIR) return `${found}Better to slip by, or to come back stronger.`;
  return line || won ? found.trim() : `${found}The dice were against you.`;
}

export const obstacleText = (obstacle: string): string => `${obstacle} No line can be looked for or played.`;
