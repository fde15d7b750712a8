import type { Advice, BotName, Game } from '../../engine/game';
import { reckless } from './bots/reckless';
import { type Content, contentSchema } from './content';
import type { RoomEvent } from './events';
import { narrate } from './narration';
import { start, step } from './rules';
import { solve } from './solver';
import type { State } from './state';
import { survey } from './survey';
import { type RoomView, reveal, view } from './view';

function advise(_bot: BotName, seen: RoomView): Advice {
  if (seen.facts.asked === 'deeper') return { command: 'no', reason: 'You have won. Keep what you have.' };
  return reckless(seen);
}

export const room: Game<State, Content, RoomView, RoomEvent> = {
  id: 'room',
  title: 'The Dark Room',
  rules: 1,
  contentSchema,
  start,
  step,
  view,
  narrate,
  reveal,
  survey,
  solve,
  advise,
};
