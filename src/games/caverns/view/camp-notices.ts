import type { Forecast, Line, Tone } from '../../../engine/view';
import type { Delve } from '../delve';
import { hasHearers, heedsWord, knownTricks, stancesIn, talkOf } from '../encounter/word';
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

/** What this camp has heard, what it would pass on if it fell to the fight on show, and who has its stores. */
export function campNotices(delve: Delve, odds: Forecast | null): Line[] {
  const guard = delve.company.find((one) => heedsWord(delve, one));
  const stances = guard && odds?.foe === guard.name && hasHearers(delve) ? stancesIn(odds.edges) : [];
  return [
    ...listing('bad', 'Wise to', guard ? knownTricks(delve) : []),
    ...listing('quiet', 'Would tell of', [...new Set([...talkOf(delve), ...stances])]),
    ...storesOf(delve),
  ];
}
