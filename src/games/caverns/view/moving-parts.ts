import { around } from '../../../engine/area';
import type { Square } from '../../../engine/grid';
import { withPools } from '../../../engine/light';
import type { View } from '../../../engine/view';
import type { Delve } from '../delve';
import { lightsIn } from '../encounter/perception';
import { creatureFigure, type Portrait } from './figures';
import { portentsIn, struckIn, watchedIn } from './marks';
import { oddsIn } from './odds';
import type { StableParts } from './stable-parts';

export type Prompts = Pick<View, 'notices' | 'offers'>;

/** The results that go by where everyone stands. The marks and odds play the rules ahead, which is most of a view's work. */
export interface MovingParts extends Pick<View, 'sight' | 'lights' | 'watched' | 'portents' | 'odds' | 'figures'> {
  struck: Square[];
  /** Added by the first view that wants them: checking a run's results does not. */
  prompts?: Prompts;
}

export function movingPartsOf(delve: Delve, { stillFigures, portraits }: StableParts): MovingParts {
  const { grid, player, company } = delve;
  const lights = [player.light, ...lightsIn(delve)];
  const [watched, struck] = [watchedIn(delve), struckIn(delve)];
  return {
    sight: withPools(grid, around(player.data.at, 1), lights),
    lights,
    watched,
    struck,
    portents: portentsIn(delve, watched, struck),
    odds: oddsIn(delve),
    figures: [...stillFigures, ...company.map((one, index) => creatureFigure(one, portraits[index] as Portrait))],
  };
}
