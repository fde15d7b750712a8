import type { Refusal } from '../../../engine/game';
import { capitalise, listed } from '../../../engine/words';
import { Delve } from '../delve';
import type { CavernsEvent } from '../events';
import type { CavernsSetup, State } from '../state';
import { drop, take, use } from './carrying';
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
  if (phase === 'shop') return 'You are in the shop: buy, take the basket, or leave.';
  if (phase === 'trader') return 'You are trading: buy, sell, or leave.';
  if (verb.phases.includes('question')) return 'Nothing has been asked.';
  if (!verb.phases.includes('free')) return 'You are not trading with anyone.';
  return `${capitalise(delve.challenger?.title ?? '')} is upon you: attack or flee.`;
}

/** Carries out one command, or asks first, or says why not. */
export function obey(setup: CavernsSetup, state: State, command: string): CavernsEvent[] | Refusal {
  const delve = new Delve(setup, state);
  const [name = '', ...words] = command.split(' ');
  const verb = VERBS.get(name);
  const phase = phaseOf(state);
  if (state.fate) return { refused: 'The run is over.' };
  if (phase === 'question' && !verb?.phases.includes(phase)) return { refused: 'Answer yes or no first.' };
  if (!verb) return { refused: 'That is not a command. Ask for help to see them.' };
  if (!verb.phases.includes(phase)) return { refused: outOfPlace(delve, phase, verb) };

  const choices = verb.choices(delve);
  const choice = choices.find((one) => one.command === command);
  if (!choice) {
    const commands = words.length === 0 ? choices.map((one) => one.command) : [];
    return {
      refused: commands.length > 0 ? `Which: ${listed(commands, 'or')}?` : verb.refusal(delve, words.join(' ')),
    };
  }

  const doubt = choice.doubt?.();
  if (doubt) state.question = { command: choice.command, doubt };
  else choice.act();
  if (doubt || delve.events.length > 0 || (name !== 'step' && name !== 'wait')) state.deeds++;
  return delve.events;
}
