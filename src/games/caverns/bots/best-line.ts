import { Dice } from '../../../engine/dice';
import type { Approach } from '../../../engine/game';
import { Delve } from '../delve';
import type { CavernsEvent, Mishap } from '../events';
import { thrown } from '../narration/encounter';
import type { CavernsSetup, State } from '../state';
import { knowledgeOf } from '../view/knowledge';
import { eating } from './chores';
import { type Effort, TacticSearch } from './search';
import { type Tactic, Trial } from './trial';

const EFFORT: Effort = { moves: 9000, enough: 0.99, ploys: true };
/** Short of this chance it searches again from scratch, which finds more than searching for longer. */
const CONTENT = 0.9;
const SEARCHES = 2;
/** It eats first when this much health is missing. */
const HUNGER = 3;

const MISHAPS: Partial<Record<Mishap, string>> = {
  rockfall: 'bring down the rocks',
  blast: 'set off the gas',
  blaze: 'start a fire',
  plank: 'break the plank',
  brazier: 'tip the brazier',
  gong: 'sound the gong',
  bats: 'rouse the bats',
};

function deedOf(event: CavernsEvent, foe: string): string | undefined {
  switch (event.type) {
    case 'ate':
      return 'eat';
    case 'doused':
      return 'douse the lantern';
    case 'relit':
      return 'flash the lantern';
    case 'threw':
      return `throw ${thrown(event.thing)}`;
    case 'invoked':
      return `use the ${event.power}`;
    case 'lured':
      return event.foe === foe ? 'lure it' : `lure off ${event.foe}`;
    case 'unleashed':
      return event.foe === foe ? `dodge its ${event.move}` : undefined;
    case 'mishap':
      return MISHAPS[event.what];
    default:
      return undefined;
  }
}

function* bestTactic({ delve, objective }: Trial): Generator<void, Tactic | null> {
  let best: Tactic | null = null;
  for (let count = 0; count < SEARCHES && (best?.chance ?? 0) < CONTENT; count++) {
    const search = new TacticSearch(delve, objective, new Dice('best line', count));
    yield* search.tries(EFFORT);
    if (search.best && search.best.chance > (best?.chance ?? 0)) best = search.best;
  }
  return best;
}

/** It plans on what the player knew, and so has neither the seed nor the secret of any potion. */
export function* bestLine(setup: CavernsSetup, state: State, title: string): Generator<void, Approach | null> {
  const known = knowledgeOf(setup, state);
  const delve = new Delve(known.setup, known.state).fork();
  const namesakes = delve.company.filter((one) => one.title === title && one.canBeFoughtBy(delve.player));
  const foe = namesakes.find((one) => delve.isGuard(one)) ?? namesakes[0];
  if (!foe) return null;
  const trial = new Trial(delve, { foeId: foe.data.id });
  while (eating(delve, HUNGER, '') && trial.play('eat'));
  const tactic = yield* bestTactic(trial);
  if (!tactic) return null;
  for (const command of tactic.commands) trial.play(command);
  return {
    commands: trial.foe ? [...trial.commands, 'attack'] : trial.commands,
    deeds: delve.events.flatMap((event) => deedOf(event, title) ?? []),
    chance: tactic.chance,
  };
}
