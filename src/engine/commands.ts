import * as v from 'valibot';
import { aimed, squareNamed } from './aim';
import { holds } from './area';
import { isRefusal, type Refusal } from './game';
import type { Square } from './grid';
import type { Choice, Offer } from './view';
import { listed } from './words';

/** A command that would be accepted, with what it does. `target` is the player's square unless it is aimed. */
export interface Action<Reason> extends Offer {
  /** A reason to ask first, as plain data. */
  confirm?(target: Square): Reason | null;
  /** Why it can't be aimed at a square. */
  whyNot?(target: Square): string;
  perform(target: Square): void;
}

/** A command's first word. What is offered and what is accepted both come from `actions`, so they can't disagree. */
export interface Verb<Context, Reason> {
  /** Why it can't be used at all just now, such as at a counter. */
  barred?(context: Context): string | null;
  actions(context: Context): Action<Reason>[];
  /** All that its list shows, in order, if that is more than can be done just now. */
  listing?(context: Context): Offer[];
  /** Why none of the actions fits these words. */
  refusal(context: Context, words: string): string;
}

/** A command that waits for a yes or a no. Games may also set one themselves, to suggest a command. */
export interface Question<Reason> {
  command: string;
  reason: Reason;
}

export const questionSchema = <Reason>(reason: v.GenericSchema<Reason>): v.GenericSchema<Question<Reason> | null> =>
  v.nullable(v.object({ command: v.string(), reason })) as v.GenericSchema<Question<Reason> | null>;

interface Asking<Reason> {
  state: { question: Question<Reason> | null; player: { at: Square } };
}

/** Alike things share a command, and the first of them answers to it. */
export const distinct = <A extends Offer>(actions: A[]): A[] =>
  actions.filter((action, index) => actions.findIndex((other) => other.command === action.command) === index);

export function offerOf({ command, label, detail, aim, care }: Offer): Offer {
  const offer: Offer = { command };
  if (label) offer.label = label;
  if (detail) offer.detail = detail;
  if (aim) offer.aim = aim;
  if (care) offer.care = care;
  return offer;
}

/** How both games take commands: finding the action, reading its aim, asking first, and refusing with a reason. */
export class Commands<Context extends Asking<Reason>, Reason> {
  private readonly verbs: Map<string, Verb<Context, Reason>>;

  constructor(
    verbs: Record<string, Verb<Context, Reason>>,
    private readonly onDecline: (context: Context, reason: Reason) => void,
  ) {
    this.verbs = new Map(Object.entries(verbs));
  }

  /** A verb's actions, whether or not a question stands. */
  actions(context: Context, name: string): Action<Reason>[] {
    const verb = this.verbs.get(name);
    return !verb || verb.barred?.(context) ? [] : verb.actions(context);
  }

  /** `ready` holds any verbs' offers that the caller has already. */
  offers(context: Context, ready?: ReadonlyMap<string, Offer[]>): Offer[] {
    if (context.state.question) return [{ command: 'yes' }, { command: 'no' }];
    const offers: Offer[] = [];
    for (const name of this.verbs.keys())
      offers.push(...(ready?.get(name) ?? this.actions(context, name).map(offerOf)));
    return offers;
  }

  /** A verb's offers, with whatever else is listed among them, so that nothing moves as the player steps about. */
  choices(context: Context, name: string): Choice[] {
    const verb = this.verbs.get(name);
    const offers = this.actions(context, name).map(offerOf);
    if (!verb?.listing) return offers;
    return verb.listing(context).map(
      (entry) =>
        offers.find(({ command }) => command === entry.command) ?? {
          ...offerOf(entry),
          refused: verb.barred?.(context) ?? verb.refusal(context, entry.command.slice(name.length + 1)),
        },
    );
  }

  /** The action that a command names, and its target. */
  find(context: Context, command: string): { action: Action<Reason>; target: Square } | Refusal {
    const [name = '', ...words] = command.split(' ');
    const verb = this.verbs.get(name);
    if (!verb) return { refused: 'That is not a command. Ask for help to see them.' };
    const barred = verb.barred?.(context);
    if (barred) return { refused: barred };
    const { at } = context.state.player;
    const actions = verb.actions(context);
    const action = actions.find((one) => one.command === command || (one.aim && command.startsWith(`${one.command} `)));
    if (!action) {
      const meant = words.length === 0 ? actions.map((one) => one.command) : [];
      return { refused: meant.length > 0 ? `Which: ${listed(meant, 'or')}?` : verb.refusal(context, words.join(' ')) };
    }
    if (!action.aim) return { action, target: at };
    const target = squareNamed(command.slice(action.command.length + 1), at);
    if (target === null) return { refused: `Say where, as in "${action.command} 2 north 3 east".` };
    if (holds(action.aim, target)) return { action, target };
    return { refused: action.whyNot?.(target) ?? 'It cannot be aimed there.' };
  }

  /** Carries out a command or asks first, and returns null; or changes nothing, and says why. */
  run(context: Context, command: string): Refusal | null {
    const { state } = context;
    const isAnswer = command === 'yes' || command === 'no';
    if (state.question)
      return isAnswer ? this.answer(context, state.question, command) : { refused: 'Answer yes or no.' };
    if (isAnswer) return { refused: 'Nothing has been asked.' };
    const found = this.find(context, command);
    if (isRefusal(found)) return found;
    const { action, target } = found;
    const reason = action.confirm?.(target);
    if (!reason) action.perform(target);
    else state.question = { command: action.aim ? aimed(action.command, state.player.at, target) : command, reason };
    return null;
  }

  private answer(context: Context, { command, reason }: Question<Reason>, answer: 'yes' | 'no'): null {
    context.state.question = null;
    const found = answer === 'yes' && this.find(context, command);
    if (found && !isRefusal(found)) found.action.perform(found.target);
    else this.onDecline(context, reason);
    return null;
  }
}
