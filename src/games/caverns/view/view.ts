import { around } from '../../../engine/area';
import { withPools } from '../../../engine/light';
import type { View } from '../../../engine/view';
import { Delve } from '../delve';
import { lightsIn } from '../encounter/perception';
import { tellQuestion } from '../questions';
import { COMMANDS } from '../rules/commands';
import type { CavernsSetup, State } from '../state';
import { creatureFigure, type Portrait } from './figures';
import { keptPartsOf } from './kept-parts';
import { noticesOf } from './notices';
import { stablePartsOf } from './stable-parts';

/** The whole cave is known from the moment of entering it, so only the map has anything to reveal. */
export function viewOf(setup: CavernsSetup, state: State, kind: 'whole' | 'results' | 'revealed' = 'whole'): View {
  const delve = new Delve(setup, state);
  const { grid, player } = delve;
  const [stable, { watched, struck, portents, odds }] = keptPartsOf(delve);
  const { stillFigures, portraits, offers, ...parts } = kind === 'revealed' ? stablePartsOf(delve, true) : stable;
  const lights = [player.light, ...lightsIn(delve)];
  return {
    outcome: state.fate ? (state.fate.kind === 'victory' ? 'won' : 'lost') : 'playing',
    ...parts,
    question: state.question && tellQuestion(state.question.reason),
    sight: withPools(grid, around(state.player.at, 1), lights),
    light: player.light.radius,
    lights,
    watched,
    portents,
    odds,
    progress: { turn: state.turn, prize: 'artefact', prizes: player.artefacts },
    player: state.player.at,
    figures: [...stillFigures, ...delve.company.map((one, index) => creatureFigure(one, portraits[index] as Portrait))],
    notices: kind === 'results' ? [] : noticesOf(delve, odds, struck),
    offers: state.fate || kind === 'results' ? [] : COMMANDS.offers(delve, offers),
  };
}
