import { woundsOnTheWay } from '../../../engine/edges';
import { percent } from '../../../engine/odds';
import type { Forecast } from '../../../engine/view';
import { widthOf } from '../../text-width';
import { bar, clip, type Row, span, spread } from '../kit/text';
import type { Ink } from '../kit/theme';

const SAFE = 0.9;
const EVEN = 0.6;
/** Below this, what a win would cost is beside the point. */
const FORLORN = 0.1;

export const chanceInk = (chance: number): Ink => (chance >= SAFE ? 'good' : chance >= EVEN ? 'key' : 'danger');

export function edgeRow({ label, side, effect }: Forecast['edges'][number], width: number): Row {
  const [sign, ink]: [string, Ink] = side === 'player' ? ['+', 'good'] : ['-', 'bad'];
  // A bare "+2 att" beside "You in mud" would read as the player's gain.
  const whose = side === 'foe' && effect.startsWith('+') ? `foe ${effect}` : effect;
  return spread(span(`${sign} ${clip(label, width - widthOf(whose) - 3)}`, ink), span(whose, 'quiet'), width);
}

/** The chance and the cost on one line, and then each edge: the player's, and after them the foe's. */
export function oddsRows({ chance, cost, worst, edges }: Forecast, width: number): Row[] {
  const ink = chanceInk(chance);
  const then = woundsOnTheWay(edges) ? 'then ' : '';
  const price = span(
    then + (worst > 0 ? `costs ${cost}, rarely >${worst}` : chance < 1 ? 'all or nothing' : 'costs nothing'),
    'quiet',
  );
  const length = Math.min(20, width - 27 - then.length);
  const gauge = [span(percent(chance).padEnd(5), 'strong'), ...bar(100 * chance, 100, length, ink)];
  const ordered = edges.toSorted((a, b) => Number(a.side === 'foe') - Number(b.side === 'foe'));
  return [spread(gauge, chance >= FORLORN ? price : '', width), ...ordered.map((edge) => edgeRow(edge, width))];
}
