import { percent } from '../../../engine/odds';
import type { Chart, Landmark } from '../../../engine/view';
import type { Delve } from '../delve';
import { oilFor } from '../lantern';
import type { Cave, CaveId, CaveMap } from '../map/cave-map';
import { enlarge } from '../map/enlarge';
import { Known } from '../state';
import { Tunnels } from '../tunnels';
import type { FoeFact, Knowledge } from './facts';

/** What is the same on every turn. */
interface Print {
  large: string[];
  ways: string[];
}

const prints = new WeakMap<CaveMap, Print>();

function printOf(map: CaveMap): Print {
  const tell = ({ id }: Cave): string =>
    Tunnels.of(map)
      .from(id)
      .map(({ direction, to }) => `${direction} ${to}`)
      .join(', ');
  const print = prints.get(map) ?? { large: enlarge(map.picture), ways: map.caves.map(tell) };
  prints.set(map, print);
  return print;
}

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

/** What shows beside a cave's letter. The later of two signs wins. */
function signsOf({ foes, heard, loose, dragonHeading }: Knowledge): Map<CaveId, string> {
  const signs = new Map<CaveId, string>();
  for (const { cave, isBig } of heard) if (isBig) signs.set(cave, '?');
  for (const { cave, carries } of foes) if (carries.some((item) => item.isArtefact)) signs.set(cave, '&');
  for (const { cave, item } of loose) if (item.isArtefact) signs.set(cave, '&');
  for (const { cave, role } of foes) if (role === 'dragon') signs.set(cave, '!');
  if (dragonHeading) signs.set(dragonHeading, '!');
  return signs;
}

export function chartOf(delve: Delve, knowledge: Knowledge): Chart {
  const { map } = delve.setup.content;
  const { cave: here, known, foes, dragonHeading } = knowledge;
  const { large, ways } = printOf(map);

  const notes = notesOf(knowledge);
  const dragon = foes.find((foe) => foe.role === 'dragon');
  const statusOf = (cave: CaveId): Landmark['status'] => {
    if (cave === here) return 'here';
    if (cave === dragon?.cave || cave === dragonHeading) return 'threat';
    return known[cave] === Known.visited ? 'visited' : 'unvisited';
  };
  const signs = signsOf(knowledge);
  // A sign takes the place of the dash or the blank after its cave's letter.
  const signed = (plain: string): string => {
    let row = plain;
    for (const [cave, sign] of signs) {
      const at = row.indexOf(cave);
      if (at >= 0) row = row.slice(0, at + 1) + sign + row.slice(at + 2);
    }
    return row.replace(here, '@');
  };
  const home = delve.tunnels.distance(map.entrance, here);
  return {
    small: map.picture.map(signed),
    large: large.map(signed),
    landmarks: map.caves.map(({ id, name }, index) => ({
      mark: id,
      name,
      ways: ways[index] as string,
      note: notes.get(id) ?? '',
      status: statusOf(id),
    })),
    caption: home === 0 ? map.name : `${map.name}, ~${oilFor(home)} oil home to ${map.entrance}`,
  };
}
