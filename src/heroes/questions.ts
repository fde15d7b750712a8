import type { Refusal } from '../engine/game';
import { ATTRIBUTES, type Attribute } from '../engine/hero';
import { capitalise, listed, printable, signed } from '../engine/words';
import { attributeNamed, FULL_NAMES } from './attributes';
import { type Draft, isOutline } from './draft';
import { prowessAt } from './gifts';
import { BUDGET, METHOD_IDS, METHODS, type Method } from './methods';
import { type HeroClass, LEVELS, nameKey, openAttributes, type Race, type Rulebook } from './rulebook';
import { proficiencyAt } from './sheet';

interface Option {
  /** What is typed to choose it. */
  name: string;
  /** A fuller name, where the short one is a code. */
  title?: string;
  effect: string;
  /** What choosing it adds to the draft. */
  answer: Draft;
}

export interface MenuQuestion {
  topic: 'level' | 'race' | 'class' | 'method' | 'bonus';
  prompt: string;
  options: Option[];
}

/** Answered with all six rolls, once the player has typed, swapped or bought them. */
export interface ScoresQuestion {
  topic: 'scores';
  prompt: string;
  handling: Exclude<Method['handling'], 'keep'>;
}

export type Question = MenuQuestion | ScoresQuestion;

function bonusWords({ bonuses, freeBonuses }: Race): string {
  if (ATTRIBUTES.every((attribute) => bonuses[attribute] === 1)) return '+1 to all six';
  const touched = ATTRIBUTES.filter((attribute) => bonuses[attribute] !== 0);
  const parts = touched.map((attribute) => `${capitalise(attribute)} ${signed(bonuses[attribute])}`);
  if (freeBonuses > 0) parts.push(`+1 to ${freeBonuses} of your choice`);
  return parts.join(', ') || 'No bonuses';
}

const raceEffect = (race: Race): string => `${bonusWords(race)}${race.trait ? `; trait: ${race.trait}` : ''}`;

const classEffect = ({ primary, hitDie, knack }: HeroClass): string =>
  `Primary ${capitalise(primary)}, hit die d${hitDie}${knack ? `; knack: ${knack}` : ''}`;

export const levelChoice = (): MenuQuestion => ({
  topic: 'level',
  prompt: 'What level?',
  options: Array.from({ length: LEVELS[1] }, (_, index) => index + 1).map((level) => ({
    name: `${level}`,
    effect: `Proficiency ${signed(proficiencyAt(level))}; in the games, attack or skill ${signed(prowessAt(level))}`,
    answer: { level },
  })),
});

export const raceChoice = ({ races }: Rulebook): MenuQuestion => ({
  topic: 'race',
  prompt: 'What race?',
  options: [...races].map((race) => ({ name: race.name, effect: raceEffect(race), answer: { race } })),
});

export const classChoice = ({ classes }: Rulebook): MenuQuestion => ({
  topic: 'class',
  prompt: 'What class?',
  options: [...classes].map((each) => ({ name: each.name, effect: classEffect(each), answer: { class: each } })),
});

export const methodChoice = (): MenuQuestion => ({
  topic: 'method',
  prompt: 'What method for the scores?',
  options: METHOD_IDS.map((method) => ({
    name: method,
    title: METHODS[method].title,
    effect: METHODS[method].rule,
    answer: { method },
  })),
});

export const bonusChoice = (race: Race, picks: Attribute[]): MenuQuestion => ({
  topic: 'bonus',
  prompt: `Which attribute gains +1? (${picks.length + 1} of ${race.freeBonuses})`,
  options: openAttributes(race)
    .filter((attribute) => !picks.includes(attribute))
    .map((attribute) => ({
      name: capitalise(attribute),
      effect: `${FULL_NAMES[attribute]} +1`,
      answer: { picks: [...picks, attribute] },
    })),
});

const SCORES_PROMPTS: Record<ScoresQuestion['handling'], string> = {
  type: 'Type the six scores.',
  swap: 'Swap any scores that you like.',
  buy: `Spend your ${BUDGET} points.`,
};

/** The order of the questions, for every front end. Null once nothing is left to ask. */
export function nextQuestion(book: Rulebook, draft: Draft): Question | null {
  if (!draft.level) return levelChoice();
  if (!draft.race) return raceChoice(book);
  if (!draft.class) return classChoice(book);
  if (!isOutline(draft)) return methodChoice();
  const { handling } = METHODS[draft.method];
  if (handling !== 'keep' && !draft.rolls) return { topic: 'scores', prompt: SCORES_PROMPTS[handling], handling };
  const { race, picks = [] } = draft;
  return picks.length < race.freeBonuses ? bonusChoice(race, picks) : null;
}

/** Reads an answer that was typed, at a prompt or after a flag. */
export function readChoice({ topic, options }: MenuQuestion, text: string): Draft | Refusal {
  const word = text.trim();
  if (topic === 'level') {
    const level = /^\d+$/.test(word) ? options[Number(word) - 1] : undefined;
    return (
      level?.answer ?? { refused: `A level is a whole number from ${LEVELS.join(' to ')}, not "${printable(word)}".` }
    );
  }
  const key = (topic === 'bonus' && attributeNamed(word)) || nameKey(word);
  const names = options.map(({ name }) => name);
  const option = options.find(({ name, title = name }) => nameKey(name) === key || nameKey(title) === key);
  return option?.answer ?? { refused: `The ${topic} must be ${listed(names, 'or')}, not "${printable(word)}".` };
}
