import { aimed } from '../../engine/aim';
import { holds } from '../../engine/area';
import type { Control } from '../../engine/controls';
import type { Refusal } from '../../engine/game';
import { directionNamed } from '../../engine/grid';
import type { Offer, View } from '../../engine/view';
import { objectOf, verbOf } from './describe';
import { spotsNamed } from './squares';

/** A command for the game, the offers that the player must choose among, or why the words mean nothing. */
export type Expansion = string | Offer[] | Refusal;

const ANSWERS: Record<string, string> = { y: 'yes', yes: 'yes', no: 'no' };

/** A control's first key stands for its commands, unless it is a named key such as "up". */
export const shortFormOf = ({ keys: [key = ''] }: Control): string | undefined => (key.length === 1 ? key : undefined);

const commandsFor = (word: string, controls: readonly Control[]): string[] =>
  controls.find((control) => shortFormOf(control) === word)?.commands ?? [word];

export function isGameCommand(line: string, offers: Offer[], controls: readonly Control[]): boolean {
  const known = [...controls.flatMap(({ commands }) => commands), ...offers.map(({ command }) => command)].map(verbOf);
  const word = verbOf(line);
  return (
    Object.hasOwn(ANSWERS, word) ||
    !!directionNamed(word) ||
    commandsFor(word, controls).some((command) => known.includes(verbOf(command)))
  );
}

/** By the start of any word in the command, or by how its label ends: "lantern" is never the Lantern Hood. */
function isNamed({ command, label = '' }: Offer, words: string): boolean {
  const [name] = label.toLowerCase().split(/,| x\d/);
  return ` ${objectOf(command)}`.includes(` ${words}`) || ` ${name}`.endsWith(` ${words}`);
}

function fitting(offers: Offer[], words: string): Offer[] {
  const exact = offers.filter(({ command }) => words && objectOf(command) === words);
  // A cave's letter on the map comes before whatever else begins with it.
  const lettered = offers.filter(({ label }) => words.length === 1 && label?.toLowerCase().startsWith(`${words} `));
  const pointed = offers.filter(({ command }) => objectOf(command) === directionNamed(words));
  return [exact, lettered, pointed].find((some) => some.length > 0) ?? offers.filter((offer) => isNamed(offer, words));
}

/** Reads "stone 2n 3e" or "stone at gong" as one of these aimed offers. Undefined if it names none, or no square. */
export function expandAimed(words: string, offers: Offer[], view: View): Expansion | undefined {
  const [, thing = '', where] = words.match(/^(.*?)(?:(?:^| )(?:at|on|to) |(?:^| )(?=\d|here$))(.+)$/) ?? [];
  const named = where
    ? fitting(
        offers.filter(({ aim }) => aim),
        thing,
      )
    : [];
  const [offer, other] = named;
  if (!where || !offer) return undefined;
  if (other) return named;
  const spots = spotsNamed(view, where, (square) => holds(offer.aim ?? [], square));
  const choices = spots.map(({ at, name }) => ({ command: aimed(offer.command, view.player, at), label: name }));
  if (choices.length > 1) return choices;
  return (
    choices[0]?.command ?? {
      refused: `"${where}" is neither a square, such as "2 north 3 east", nor a thing that you know of here.`,
    }
  );
}

/** What can't be undone is never done on a guess: it must be named, and by a whole word if it is grave. */
function needsNaming({ care, command, label = '' }: Offer, words: string): boolean {
  if (!care || !objectOf(command)) return false;
  return words === '' || (care === 'grave' && !` ${command} ${label.toLowerCase()} `.includes(` ${words} `));
}

/**
 * Turns what was typed into a command. A letter stands for its verb, and part of a name for the whole. Whatever fits no
 * offer goes to the game as it is, to be refused with the game's reason.
 */
export function expand(line: string, view: View, controls: readonly Control[]): Expansion {
  if (view.question && line === 'n') return 'no';
  if (Object.hasOwn(ANSWERS, line)) return ANSWERS[line] as string;
  const verbs = commandsFor(directionNamed(line)?.charAt(0) ?? verbOf(line), controls);
  const words = objectOf(line);
  const moving = `${verbs[0]} ${directionNamed(words)}`;
  if (controls.some(({ commands }) => commands.includes(moving))) return moving;

  const literal = `${verbs[0]} ${words}`.trim();
  const ofVerb = view.offers.filter(({ command }) => verbs.includes(verbOf(command)));
  if (verbs.length === 1 && ofVerb.some(({ command }) => command === literal)) return literal;
  const aim = expandAimed(words, ofVerb, view);
  if (aim) return aim;
  // Games offer "all" only where there are several.
  const offers = words === 'all' && ofVerb.length === 1 ? ofVerb : fitting(ofVerb, words);
  const [offer, other] = offers;
  if (!offer) return literal;
  return other || needsNaming(offer, words) ? offers : offer.command;
}
