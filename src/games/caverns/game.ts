import * as v from 'valibot';
import type { Game } from '../../engine/game';
import { careful } from './bots/careful';
import { reckless } from './bots/reckless';
import { type Content, contentSchema } from './content';
import { CONTROLS } from './controls';
import type { CavernsEvent } from './events';
import { narrate } from './narration';
import { obey } from './rules/commands';
import { start } from './rules/start';
import { solve } from './solver/solve';
import type { State } from './state';
import { survey } from './survey';
import { type CavernsView, reveal, view } from './view/view';

export const caverns: Game<State, Content, CavernsView, CavernsEvent> = {
  id: 'caverns',
  title: 'Treasure Caverns of Doom',
  rules: 1,
  contentSchema,
  start,
  step: obey,
  view,
  narrate,
  reveal,
  survey,
  solve,
  upgrades: {},
  stateSchema: v.any(),
  preview: () => ({ refused: 'Nothing here can be aimed.' }),
  known: view,
  controls: CONTROLS,
  isOver: (state) => state.fate !== null,
  bot: (name) => ({ advise: name === 'reckless' ? reckless : careful }),
};
