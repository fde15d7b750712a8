import type { Edge } from '../../../engine/edges';
import { forecastOf } from '../../../engine/edges';
import type { Forecast } from '../../../engine/view';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { termsWith } from '../encounter/edges';
import { type Prospect, prospectOf } from '../encounter/walking';
import { targetsOf } from '../rules/fighting';

/** What holds only at the end of the walk says so, or the player would look for it on the floor. */
function toldInOrder(delve: Delve, foe: Monster, { edges, onTheWay }: Prospect): Edge[] {
  const now = termsWith(delve, foe).edges;
  const holdsNow = ({ label, note }: Edge): boolean => now.some((edge) => edge.label === label && edge.note === note);
  const inSentence = (label: string): string =>
    delve.company.some(({ name }) => label.startsWith(name)) ? label : label.toLowerCase();
  const told = edges.map((edge) => (holdsNow(edge) ? edge : { ...edge, label: `Then ${inSentence(edge.label)}` }));
  return [...told, ...onTheWay];
}

/** The fight that a bare `attack` would start. */
export function oddsIn(delve: Delve): Forecast | null {
  const [foe] = delve.state.fate ? [] : targetsOf(delve);
  const terms = foe?.isHostile ? prospectOf(delve, foe) : null;
  return foe && terms ? forecastOf(foe.name, terms.duel, toldInOrder(delve, foe, terms)) : null;
}
