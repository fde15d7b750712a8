import { control, movingControls, THROW } from '../../engine/controls';
import type { Game, Refusal } from '../../engine/game';
import { bestLine } from './bots/best-line';
import { botFor } from './bots/bots';
import { solve } from './bots/solver';
import { type Content, contentSchema } from './content';
import type { RoomEvent } from './events';
import { start } from './rules/progress';
import { configOf } from './rules/scene';
import { COMMANDS, contextOf } from './rules/verbs';
import { type Knowledge, knowledgeOf } from './senses/knowledge';
import { type RoomSetup, type State, stateSchema } from './state';
import { FROM_RULES_1 } from './upgrade';
import { narrate } from './view/narration';
import { preview } from './view/preview';
import { reveal, view } from './view/view';
import { stage } from './world/lesson';
import { survey } from './world/survey';

const DODGE = 'Keep off marked squares and loose boards, lure the keeper away, and plan the way out before you run.';

function step(setup: RoomSetup, state: State, command: string): RoomEvent[] | Refusal {
  if (state.end) return { refused: 'The run is over.' };
  const context = contextOf(setup, state);
  return COMMANDS.run(context, command) ?? context.events;
}

export const room: Game<State, Content, Knowledge, RoomEvent> = {
  id: 'room',
  title: 'The Dark Room',
  rules: 2,
  upgrades: { 1: FROM_RULES_1 },
  contentSchema,
  stateSchema,
  controls: [
    ...movingControls('walk on that way'),
    control('clap', 'c', 'clap, to hear the walls'),
    THROW,
    control('use', 'u', 'use a tool'),
  ],
  morals: { slain: DODGE, overreached: DODGE },
  start,
  stage,
  step,
  isOver: (state) => state.end !== null,
  view,
  choices: (setup, state, verb) => COMMANDS.choices(contextOf(setup, state), verb),
  preview,
  narrate,
  reveal,
  survey,
  solve,
  bestLine,
  known: (setup, state) => knowledgeOf(configOf(setup), state),
  bot: botFor,
};
