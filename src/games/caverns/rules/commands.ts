import type { Refusal } from '../../../engine/game';
import { capitalise, listed } from '../../../engine/words';
import { Delve } from '../delve';
import type { CavernsEvent } from '../events';
import type { CavernsSetup, State } from '../state';
import { drop, isEssential, take, use } from './carrying';
import { drink, eat } from './consuming';
import { attack } from './fighting';
import { flee, go } from './leaving';
import { examine } from './searching';
import { lamp, step, wait } from './stepping';
import { talk } from './talking';
import { basket, buy, leave, sell } from './trading';
import { travel } from './travelling';
import { type Choice, type Phase, phaseOf, type Verb } from './verb';

const answer = (command: 'yes' | 'no'): Verb => ({
  phases: ['question'],
  choices: (delve) => [{ command, act: () => settle(delve, command === 'yes') }],
  refusal: () => 'Answer yes or no.',
});

const VERBS = new Map<string, Verb>(
  Object.entries({ step, go, attack, flee, take, examine, talk, eat, drink, use, lamp, drop, travel, wait }).concat(
    Object.entries({ basket, buy, sell, leave, yes: answer('yes'), no: answer('no') }),
  ),
);

function settle(delve: Delve, isYes: boolean): void {
  const command = delve.state.question?.command ?? '';
  delve.state.question = null;
  const asked = choicesFor(delve, command.split(' ')[0] as string).find((choice) => choice.command === command);
  if (isYes) asked?.act();
  else delve.tell({ type: 'declined' });
}

export function choicesFor(delve: Delve, name: string): Choice[] {
  const verb = VERBS.get(name);
  return !delve.state.fate && verb?.phases.includes(phaseOf(delve.state)) ? verb.choices(delve) : [];
}

export const VERB_NAMES = [...VERBS.keys()];

function outOfPlace(delve: Delve, phase: Phase, verb: Verb): string {
  if (phase === 'question') return 'Answer yes or no first.';
  if (phase === 'shop') return 'You are in the shop: buy, take the basket, or leave.';
  if (phase === 'trader') return 'You are trading: buy, sell, or leave.';
  if (verb.phases.includes('question')) return 'Nothing has been asked.';
  if (!verb.phases.includes('free')) return 'You are not trading with anyone.';
  return `${capitalise(delve.challenger?.title ?? '')} is upon you: attack or flee.`;
}

/** The exact command, or else those that the words could be short for: `take` for the only thing there, `travel echo`. */
function matching(delve: Delve, choices: Choice[], command: string): Choice[] {
  const words = command.split(' ');
  const exact = choices.filter((choice) => choice.command === command);
  // `drop lantern` is never short for the Lantern Hood.
  if (exact.length > 0 || isEssential(delve, words.slice(1).join(' '))) return exact;
  return choices.filter((choice) => {
    const known = [choice.command, choice.label, choice.alias].join(' ').toLowerCase().split(/[ ,]+/);
    return words.every((word) => known.includes(word));
  });
}

/** Carries out one command, or asks first, or says why not. */
export function obey(setup: CavernsSetup, state: State, command: string): CavernsEvent[] | Refusal {
  const delve = new Delve(setup, state);
  const [name = '', ...words] = command.split(' ');
  const verb = VERBS.get(name);
  const phase = phaseOf(state);
  if (state.fate) return { refused: 'The run is over.' };
  if (!verb) return { refused: 'That is not a command. Ask for help to see them.' };
  if (!verb.phases.includes(phase)) return { refused: outOfPlace(delve, phase, verb) };

  const [choice, ...others] = matching(delve, verb.choices(delve), command);
  if (!choice) return { refused: verb.refusal(delve, words.join(' ')) };
  if (others.length > 0) {
    const commands = [choice, ...others].map((one) => one.command);
    return { refused: `Which: ${listed(commands, 'or')}?` };
  }

  const doubt = choice.doubt?.();
  if (doubt) state.question = { command: choice.command, doubt };
  else choice.act();
  if (doubt || delve.events.length > 0 || (name !== 'step' && name !== 'wait')) state.deeds++;
  return delve.events;
}
