import { forecastOf } from '../../../engine/edges';
import type { Forecast } from '../../../engine/view';
import type { Delve } from '../delve';
import { prospectOf } from '../encounter/walking';
import { targetsOf } from '../rules/fighting';

/** The fight that a bare `attack` would start. */
export function oddsIn(delve: Delve): Forecast | null {
  const [foe] = delve.state.fate ? [] : targetsOf(delve);
  const terms = foe?.isHostile ? prospectOf(delve, foe) : null;
  return foe && terms ? forecastOf(foe.name, terms.duel, terms.edges) : null;
}
