import { type Direction, stepsApart } from '../../../engine/grid';
import type { Line } from '../../../engine/view';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { AVERAGE_BURN } from '../lantern';
import { line } from '../narration/encounter';
import { tellDragon } from '../narration/narration';
import { wingbeatsOf } from '../rules/cues';
import { keeperOf, priceOfLeaving } from '../rules/leaving';
import { traderOf } from '../rules/talking';
import { campNotices } from './camp-notices';
import type { MovingParts } from './moving-parts';
import { openingNotices } from './opening-notices';
import type { StableParts } from './stable-parts';
import { threatNotices } from './threat-notices';

/** The warning about the way home starts with this many turns to spare. */
const SPARE_TURNS = 4;

function wayPast({ here, state }: Delve, { data }: Monster, side: Direction): string {
  const [its, yours] = [stepsApart(data.at, here.threshold(side)), stepsApart(state.player.at, here.threshold(side))];
  if (yours < its) return `Race it ${side}, step by step.`;
  return its <= 1 ? 'Draw it from the tunnel.' : `Get round it, and beat it ${side}.`;
}

/** The odds of a fight with a keeper are beside the point. */
function keeperNotice(delve: Delve): Line[] {
  const side = delve.here.tunnels.find((each) => keeperOf(delve, each));
  if (!side) return [];
  const { barredBy, wound } = priceOfLeaving(delve, side);
  if (barredBy) return [line('cue', wayPast(delve, barredBy, side))];
  if (wound >= delve.state.player.health) return [line('danger', `Going ${side} would kill you.`)];
  return [line('good', wound > 0 ? `You can get out ${side}, for ${wound} health.` : `The way is clear: go ${side}!`)];
}

function traderNotice(delve: Delve): Line[] {
  const trader = traderOf(delve);
  return trader ? [line('good', `${trader.name} will talk and trade.`)] : [];
}

function dragonNotice(delve: Delve): Line[] {
  const wingbeats = wingbeatsOf(delve);
  return wingbeats && (wingbeats.here || wingbeats.direction) ? [tellDragon(wingbeats)] : [];
}

function oilNotice({ state: { player } }: Delve, toGetOut: number | null): Line[] {
  if (toGetOut === null || player.oil >= toGetOut + SPARE_TURNS * AVERAGE_BURN) return [];
  return [line('bad', `The way out takes ~${toGetOut} of your ${player.oil} oil.`)];
}

/** The most pressing first. */
export function noticesOf(delve: Delve, { toGetOut }: StableParts, { odds, struck }: MovingParts): Line[] {
  if (delve.state.fate || delve.state.counter === 'shop') return [];
  return [
    ...threatNotices(delve, struck),
    ...keeperNotice(delve),
    ...openingNotices(delve, odds),
    ...traderNotice(delve),
    ...dragonNotice(delve),
    ...oilNotice(delve, toGetOut),
    ...campNotices(delve, odds),
  ];
}
