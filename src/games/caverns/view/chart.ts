import { percent } from '../../../engine/odds';
import type { Chart, Landmark } from '../../../engine/view';
import type { Delve } from '../delve';
import { oilFor } from '../lantern';
import type { CaveId, CaveMap } from '../map/cave-map';
import { enlarge } from '../map/enlarge';
import { Known } from '../state';
import type { FoeFact, Knowledge } from './facts';

const enlarged = new WeakMap<CaveMap, string[]>();

function tellFoe({ title, carries, odds }: FoeFact): string {
  const name = title.replace(/^the /, '');
  const artefact = carries.find((item) => item.isArtefact);
  if (!artefact) return name;
  return `${name}: ${artefact.label}${odds ? ` ${percent(odds.ambush.win)}` : ''}`;
}

/** What is known to be in each cave, the most important first. */
function notesOf({ foes, heard, loose, entrance, dragonHeading }: Knowledge): Map<CaveId, string> {
  const notes = new Map<CaveId, string>([[entrance, 'way out']]);
  const add = (cave: CaveId, note: string): void => {
    notes.set(cave, notes.has(cave) ? `${notes.get(cave)}, ${note}` : note);
  };
  if (dragonHeading) add(dragonHeading, 'Dragon next');
  for (const foe of foes) add(foe.cave, tellFoe(foe));
  for (const { cave, isBig } of heard) add(cave, isBig ? 'something big' : 'something small');
  for (const { cave, item } of loose) add(cave, item.label);
  return notes;
}

export function chartOf(delve: Delve, knowledge: Knowledge): Chart {
  const { map } = delve.setup.content;
  const { cave: here, known, foes, dragonHeading } = knowledge;
  const large = enlarged.get(map) ?? enlarge(map.picture);
  enlarged.set(map, large);

  const notes = notesOf(knowledge);
  const dragon = foes.find((foe) => foe.role === 'dragon');
  const statusOf = (cave: CaveId): Landmark['status'] => {
    if (cave === here) return 'here';
    if (cave === dragon?.cave || cave === dragonHeading) return 'threat';
    return known[cave] === Known.visited ? 'visited' : 'unvisited';
  };
  const withPlayer = (row: string): string => row.replace(here, '@');
  const home = delve.tunnels.distance(map.entrance, here);
  return {
    small: map.picture.map(withPlayer),
    large: large.map(withPlayer),
    landmarks: map.caves.map(({ id, name }) => ({ mark: id, name, note: notes.get(id) ?? '', status: statusOf(id) })),
    caption:
      home === 0 ? `${map.name}, at the way out` : `${map.name}, ~${oilFor(home)} oil to ${map.entrance}, the way out`,
  };
}
