import type { Game } from '../../engine/game';
import { bestLine } from './bots/best-line';
import { CarefulBot, PROFILES } from './bots/careful';
import { reckless } from './bots/reckless';
import { solve } from './bots/solver';
import { type Content, contentSchema } from './content/content';
import { Delve } from './delve';
import type { CavernsEvent } from './events';
import { MORALS, narrate } from './narration/narration';
import { COMMANDS, play } from './rules/commands';
import { CONTROLS } from './rules/controls';
import { start } from './rules/start';
import { type State, stateSchema } from './state';
import { survey } from './survey';
import { FROM_RULES_1 } from './upgrade';
import { type Knowledge, knowledgeOf } from './view/knowledge';
import { narrowPlacesIn } from './view/narrow-places';
import { preview } from './view/preview';
import { viewOf } from './view/view';
import { stage } from './world/lesson';

export const caverns: Game<State, Content, Knowledge, CavernsEvent> = {
  id: 'caverns',
  title: 'Treasure Caverns of Doom',
  rules: 2,
  upgrades: { 1: FROM_RULES_1 },
  contentSchema,
  stateSchema,
  controls: CONTROLS,
  morals: MORALS,
  showsWholePlace: true,
  start,
  stage,
  step: play,
  isOver: (state) => state.fate !== null,
  view: viewOf,
  reveal: (setup, state) => viewOf(setup, state, 'revealed'),
  choices: (setup, state, verb) => COMMANDS.choices(new Delve(setup, state), verb),
  vantages: narrowPlacesIn,
  preview,
  narrate,
  survey,
  solve,
  bestLine,
  known: knowledgeOf,
  bot: (name) => (name === 'reckless' ? { advise: reckless } : new CarefulBot(PROFILES[name])),
};
