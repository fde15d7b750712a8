import type { Square } from '../../../engine/grid';
import type { View } from '../../../engine/view';
import type { Delve } from '../delve';
import { portentsIn, struckIn, watchedIn } from './marks';
import { oddsIn } from './odds';

/** The parts of the view that tell what is to come. They play the rules ahead, which is most of a view's work. */
export interface Foresight extends Pick<View, 'watched' | 'portents' | 'odds'> {
  struck: Square[];
}

export function foresightOf(delve: Delve): Foresight {
  const [watched, struck] = [watchedIn(delve), struckIn(delve)];
  return { watched, struck, portents: portentsIn(delve, watched, struck), odds: oddsIn(delve) };
}
