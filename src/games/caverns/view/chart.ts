import { percent } from '../../../engine/odds';
import type { Chart, Landmark } from '../../../engine/view';
import { Dragon } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Item } from '../items/item';
import { oilFor } from '../lantern';
import type { Cave, CaveId, CaveMap } from '../map/cave-map';
import { enlarge } from '../map/enlarge';
import { Tunnels } from '../map/routes';
import { AMBUSH_ALONE, outlookOf } from '../outlook';
import { Known } from '../state';
import { heardOf, isPlaced } from './knowledge';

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

/** What the player knows to be where. */
interface Whereabouts {
  foes: Monster[];
  heard: ReturnType<typeof heardOf>;
  loose: { cave: CaveId; item: Item }[];
  dragonHeading: CaveId | null;
}

function whereaboutsOf(delve: Delve, isRevealed: boolean): Whereabouts {
  const scouted = Object.entries(delve.state.caves).filter(([, { known }]) => isRevealed || known >= Known.scouted);
  return {
    foes: delve.creatures.filter(({ data, sign }) => sign !== null && (isRevealed || isPlaced(delve, data))),
    heard: isRevealed ? [] : heardOf(delve),
    loose: scouted.flatMap(([cave, { items }]) => items.map(({ item }) => ({ cave, item: delve.item(item) }))),
    dragonHeading: delve.dragon?.data.heading ?? null,
  };
}

/** With the chance of an ambush on it alone, by which guards can be compared. */
function tellFoe(delve: Delve, foe: Monster): string {
  const artefact = delve.prizeOf(foe);
  if (!artefact) return foe.name;
  return `${foe.name}: ${artefact.label}${foe.canBeFoughtBy(delve.player) ? ` ${percent(outlookOf(delve, foe, AMBUSH_ALONE))}` : ''}`;
}

/** What is known to be in each cave, the most important first. */
function notesOf(delve: Delve, { foes, heard, loose, dragonHeading }: Whereabouts): Map<CaveId, string> {
  const notes = new Map<CaveId, string>([[delve.entrance, 'way out']]);
  const add = (cave: CaveId, note: string): void => {
    notes.set(cave, notes.has(cave) ? `${notes.get(cave)}, ${note}` : note);
  };
  if (dragonHeading) add(dragonHeading, 'Dragon next');
  for (const foe of foes) add(foe.data.cave, tellFoe(delve, foe));
  for (const { cave, isBig } of heard) add(cave, isBig ? 'something big' : 'something small');
  for (const { cave, item } of loose) add(cave, item.label);
  return notes;
}

/** What shows beside a cave's letter. The later of two signs wins. */
function signsOf(delve: Delve, { foes, heard, loose, dragonHeading }: Whereabouts): Map<CaveId, string> {
  const signs = new Map<CaveId, string>();
  for (const { cave, isBig } of heard) if (isBig) signs.set(cave, '?');
  for (const foe of foes) if (delve.prizeOf(foe)) signs.set(foe.data.cave, '&');
  for (const { cave, item } of loose) if (item.isArtefact) signs.set(cave, '&');
  for (const foe of foes) if (foe instanceof Dragon) signs.set(foe.data.cave, '!');
  if (dragonHeading) signs.set(dragonHeading, '!');
  return signs;
}

export function chartOf(delve: Delve, isRevealed: boolean): Chart {
  const { map } = delve.setup.content;
  const here = delve.state.cave;
  const whereabouts = whereaboutsOf(delve, isRevealed);
  const { foes, dragonHeading } = whereabouts;
  const { large, ways } = printOf(map);
  const notes = notesOf(delve, whereabouts);
  const dragon = foes.find((foe) => foe instanceof Dragon)?.data;
  const statusOf = (cave: CaveId): Landmark['status'] => {
    if (cave === here) return 'here';
    if (cave === dragon?.cave || cave === dragonHeading) return 'threat';
    return delve.cave(cave).known === Known.visited ? 'visited' : 'unvisited';
  };
  const signs = signsOf(delve, whereabouts);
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
