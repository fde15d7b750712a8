import * as v from 'valibot';
import { movingControls } from '../../engine/controls';
import type { Advice, BotName, Game } from '../../engine/game';
import { careful } from './bots/careful';
import { reckless } from './bots/reckless';
import { type Content, contentSchema } from './content';
import type { RoomEvent } from './events';
import { narrate } from './narration';
import { start, step } from './rules';
import { solve } from './solver';
import type { State } from './state';
import { survey } from './survey';
import { type RoomView, reveal, view } from './view';

function advise(bot: BotName, seen: RoomView): Advice {
  if (seen.facts.question?.kind === 'deeper') return { command: 'no', reason: 'You have won. Keep what you have.' };
  return (bot === 'reckless' ? reckless : careful)(seen);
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
  upgrades: {},
  stateSchema: v.any(),
  preview: () => ({ refused: 'Nothing here can be aimed.' }),
  known: view,
  controls: movingControls('walk on that way'),
  isOver: (state) => state.end !== null,
  bot: (name) => ({ advise: (seen) => advise(name, seen) }),
};
