import { offerOf } from '../../../engine/commands';
import { rowsOf } from '../../../engine/grid';
import type { Figure, Offer, View } from '../../../engine/view';
import type { Delve } from '../delve';
import { isAbility } from '../items/charms';
import { oilHome } from '../rules/blights';
import { COMMANDS } from '../rules/commands';
import { endingOf } from '../score';
import { chartOf } from './chart';
import { type Portrait, portraitOf, stillFiguresIn } from './figures';
import { counterOf, metersOf, packOf, statsOf } from './status';

/** The verbs whose offers don't depend on where anyone stands. */
const STABLE_VERBS = [
  'go',
  'flee',
  'take',
  'talk',
  'eat',
  'drink',
  'drop',
  'travel',
  'wait',
  'basket',
  'buy',
  'sell',
  'leave',
];

/** Gear can be put on anywhere. Only a knack, a charm or a tool goes by what is in range. */
function stableVerbsOf({ setup, state, types }: Delve): string[] {
  const hasAbility = setup.hero?.knack || state.player.pack.some(({ type }) => types.item(type).powers.some(isAbility));
  return hasAbility ? STABLE_VERBS : [...STABLE_VERBS, 'use'];
}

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

/** While a camp stands, what is going on there says more than the cave's own description. */
function placeOf(delve: Delve): View['place'] {
  const { cave, data } = delve.here;
  const isCamp = delve.company.some((one) => one.data.home === cave.id && delve.isGuard(one));
  const piece = isCamp ? delve.setup.content.pieces.find(({ name }) => name === data.piece?.name) : undefined;
  return { name: cave.name, description: piece?.sight ?? cave.description };
}

export function stablePartsOf(delve: Delve): StableParts {
  const toGetOut = delve.state.cave === delve.entrance ? null : oilHome(delve);
  return {
    toGetOut,
    ending: endingOf(delve),
    place: placeOf(delve),
    meters: metersOf(delve),
    stats: statsOf(delve),
    pack: packOf(delve),
    chart: chartOf(delve, toGetOut, false),
    counter: counterOf(delve),
    ground: rowsOf(delve.grid),
    stillFigures: stillFiguresIn(delve),
    portraits: delve.company.map((one) => portraitOf(delve, one)),
    offers: new Map(stableVerbsOf(delve).map((verb) => [verb, COMMANDS.actions(delve, verb).map(offerOf)])),
  };
}
