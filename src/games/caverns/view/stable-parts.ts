import { offerOf } from '../../../engine/commands';
import { rowsOf } from '../../../engine/grid';
import type { Figure, Offer, View } from '../../../engine/view';
import type { Delve } from '../delve';
import { oilHome } from '../rules/blights';
import { COMMANDS } from '../rules/commands';
import { endingOf } from '../score';
import { chartOf } from './chart';
import { type Portrait, portraitOf, stillFiguresIn } from './figures';
import { counterOf, metersOf, packOf, statsOf } from './status';

/** The verbs whose offers don't depend on where anyone stands. */
const STABLE_VERBS = ['go', 'flee', 'take', 'talk', 'eat', 'drink', 'drop', 'travel'];

/** The parts of the view that a mere step leaves as they were. */
export interface StableParts
  extends Pick<View, 'ending' | 'place' | 'meters' | 'stats' | 'pack' | 'chart' | 'counter' | 'ground'> {
  /** The oil that the way home takes; null at the entrance. */
  toGetOut: number | null;
  stillFigures: Figure[];
  /** Of everyone in the cave, in order. */
  portraits: Portrait[];
  offers: Map<string, Offer[]>;
}

export function stablePartsOf(delve: Delve): StableParts {
  const { name, description } = delve.here.cave;
  const toGetOut = delve.state.cave === delve.entrance ? null : oilHome(delve);
  return {
    toGetOut,
    ending: endingOf(delve),
    place: { name, description },
    meters: metersOf(delve),
    stats: statsOf(delve),
    pack: packOf(delve),
    chart: chartOf(delve, toGetOut, false),
    counter: counterOf(delve),
    ground: rowsOf(delve.grid),
    stillFigures: stillFiguresIn(delve),
    portraits: delve.company.map((one) => portraitOf(delve, one)),
    offers: new Map(STABLE_VERBS.map((verb) => [verb, COMMANDS.actions(delve, verb).map(offerOf)])),
  };
}
