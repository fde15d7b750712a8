import type { Forecast, Line, Tone } from '../../../engine/view';
import type { Delve } from '../delve';
import { campsInView, tricksAt } from '../encounter/camps';
import { hasHearers, knownTricks, stancesIn, talkOf } from '../encounter/word';
import type { Trick } from '../events';
import { line } from '../narration/encounter';

/** The longest notice that fits the pane. */
const WIDTH = 37;

/** As many to a line as fit. */
function listing(tone: Tone, opening: string, tricks: readonly Trick[]): Line[] {
  if (tricks.length === 0) return [];
  const textOf = (count: number): string => `${opening} ${tricks.slice(0, count).join(', ')}.`;
  let count = tricks.length;
  while (count > 1 && textOf(count).length > WIDTH) count--;
  return [line(tone, textOf(count)), ...listing(tone, opening, tricks.slice(count))];
}

function storesOf(delve: Delve): Line[] {
  const bearer = delve.company.find(({ hasStores }) => hasStores);
  if (!bearer) return [];
  const goods = bearer.data.carries.slice(0, 2).map(({ type }) => delve.types.item(type).short);
  return [line('good', `Laden ${bearer.name} has ${goods.join(', ')}.`)];
}

const isInCamp = ({ setup, here }: Delve): boolean =>
  setup.content.pieces.some(({ name, guards }) => name === here.data.piece?.name && guards.length > 0);

const campsAhead = (delve: Delve): Line[] =>
  campsInView(delve).flatMap((next) =>
    listing('quiet', `${next.name} in ${next.data.cave} has`, tricksAt(delve, next)),
  );

/**
 * In a camp: what it has heard, and what it would pass on if it fell to the fight on show. Then, and once it has
 * fallen: what the next ones are good for.
 */
export function campNotices(delve: Delve, odds: Forecast | null): Line[] {
  const guard = delve.company.find((one) => one.has('learns') && delve.isGuard(one));
  if (!guard) {
    const ahead = !delve.isFoeHere && isInCamp(delve) ? campsAhead(delve) : [];
    return ahead.length > 0 ? [...ahead, ...listing('quiet', 'Word is of', knownTricks(delve))] : storesOf(delve);
  }
  const stances = odds?.foe === guard.name && hasHearers(delve) ? stancesIn(odds.edges) : [];
  return [
    ...listing('bad', 'Wise to', knownTricks(delve)),
    ...listing('quiet', 'Will tell of', [...new Set([...talkOf(delve), ...stances])]),
    ...storesOf(delve),
    ...campsAhead(delve),
  ];
}
