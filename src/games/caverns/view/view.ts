import type { View } from '../../../engine/view';
import { Delve } from '../delve';
import { tellQuestion } from '../questions';
import { COMMANDS } from '../rules/commands';
import type { CavernsSetup, State } from '../state';
import { chartOf } from './chart';
import { keptPartsOf } from './kept-parts';
import type { MovingParts, Prompts } from './moving-parts';
import { noticesOf } from './notices';
import type { StableParts } from './stable-parts';

const NO_PROMPTS: Prompts = { notices: [], offers: [] };

function promptsOf(delve: Delve, stable: StableParts, moving: MovingParts): Prompts {
  moving.prompts ??= {
    notices: noticesOf(delve, stable, moving),
    offers: delve.state.fate ? [] : COMMANDS.offers(delve, stable.offers),
  };
  return moving.prompts;
}

/** The whole cave is known from the moment of entering it, so only the map has anything to reveal. */
export function viewOf(setup: CavernsSetup, state: State, kind: 'whole' | 'results' | 'revealed' = 'whole'): View {
  const delve = new Delve(setup, state);
  const { player } = delve;
  const [stable, moving] = keptPartsOf(delve);
  const { notices, offers } = kind === 'results' ? NO_PROMPTS : promptsOf(delve, stable, moving);
  return {
    outcome: state.fate ? (state.fate.kind === 'victory' ? 'won' : 'lost') : 'playing',
    ending: stable.ending,
    place: stable.place,
    meters: stable.meters,
    stats: stable.stats,
    pack: stable.pack,
    chart: kind === 'revealed' ? chartOf(delve, stable.toGetOut, true) : stable.chart,
    counter: stable.counter,
    ground: stable.ground,
    question: state.question && tellQuestion(state.question.reason),
    sight: moving.sight,
    light: player.light.radius,
    lights: moving.lights,
    watched: moving.watched,
    portents: moving.portents,
    odds: moving.odds,
    progress: { turn: state.turn, prize: 'artefact', prizes: player.artefacts },
    player: state.player.at,
    figures: moving.figures,
    notices,
    offers,
  };
}
