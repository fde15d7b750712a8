import { type GameId, VOW_NAMES, type VowName } from './game';
import { type Ending, type PackEntry, scoreOf } from './view';

/** A handicap that the player takes on. No world is made any differently for it. */
interface Vow {
  /** The percentage that it adds to the score. */
  share: number;
  /** What it means in each game that has it. */
  terms: Partial<Record<GameId, string>>;
}

const inBoth = (terms: string): Vow['terms'] => ({ caverns: terms, room: terms });

export const VOWS: Record<VowName, Vow> = {
  honour: { share: 30, terms: inBoth('No ambush: a foe that is unaware gives you no edge.') },
  frailty: { share: 15, terms: inBoth('You start with a quarter less health.') },
  stoneless: { share: 15, terms: { caverns: 'No stones, and rubble gives none.', room: 'No pebbles.' } },
  poverty: { share: 30, terms: { caverns: 'No shop: you go down as you are.' } },
  beacon: { share: 25, terms: { caverns: 'You never douse the lantern.' } },
  doom: { share: 20, terms: { caverns: 'Full Doom from the start: every guard wounds harder.' } },
  fasting: { share: 15, terms: { caverns: 'You never eat. Food is only bait.' } },
  thrift: { share: 20, terms: { caverns: 'You start with a quarter less oil.' } },
  hood: { share: 15, terms: { room: "A hooded lantern: you see 1 pace, and the door's echo shows nothing." } },
  hush: { share: 10, terms: { room: 'You never clap.' } },
};

/** A setup, or a summary of one. */
interface Vowed {
  game: GameId;
  vows?: readonly VowName[];
}

export const vowsFor = (game: GameId): VowName[] => VOW_NAMES.filter((name) => VOWS[name].terms[game]);

/** Those that count in its game, once each and in their own order. */
export const vowsOf = ({ game, vows = [] }: Vowed): VowName[] => vowsFor(game).filter((name) => vows.includes(name));

export const hasVowed = ({ vows }: Pick<Vowed, 'vows'>, name: VowName): boolean => vows?.includes(name) === true;

export const shareOf = (vowed: Vowed): number => vowsOf(vowed).reduce((sum, name) => sum + VOWS[name].share, 0);

/** What is left of a starting amount under a vow that takes a quarter. */
export const reducedByVow = (vowed: Pick<Vowed, 'vows'>, name: VowName, amount: number): number =>
  hasVowed(vowed, name) ? Math.ceil((3 * amount) / 4) : amount;

/** The vows add their shares of the score that there would be without any. */
export function withVows(vowed: Vowed, score: Ending['score']): Ending['score'] {
  const [share, sum] = [shareOf(vowed), scoreOf({ score })];
  return share > 0 ? [...score, { label: `Vows +${share}%`, points: Math.floor((sum * share) / 100) }] : score;
}

/** Vows are listed with the pack, though they take no place in it. */
export const vowEntries = (vowed: Vowed): PackEntry[] =>
  vowsOf(vowed).map((name) => ({ name: `Vow: ${name}`, about: VOWS[name].terms[vowed.game] ?? '', inUse: false }));
