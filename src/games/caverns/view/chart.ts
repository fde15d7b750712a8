import { perObject } from '../../../engine/memo';
import { percent } from '../../../engine/odds';
import type { Chart, Landmark } from '../../../engine/view';
import { counted } from '../../../engine/words';
import { Dragon } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Item } from '../items/item';
import type { CaveId, CaveMap } from '../map/cave-map';
import { enlarge } from '../map/enlarge';
import { AMBUSH_ALONE, outlookOf } from '../outlook';
import { blightsOf } from '../rules/blights';
import { isOffered } from '../rules/finds';
import { Known } from '../state';
import { heardOf, isPlaced } from './knowledge';

const largeOf = perObject((map: CaveMap) => enlarge(map.picture));

const waysFrom = ({ tunnels }: Delve, cave: CaveId): string =>
  tunnels
    .from(cave)
    .map(({ direction, to }) => `${direction} ${to}`)
    .join(', ') || 'no tunnels';

/** A cave that falls within so many turns is marked as a threat. */
const IMMINENT = 2;

/** What has befallen a cave, or will: its sign and its note. */
function caveConditionsOf(delve: Delve): { cave: CaveId; sign: string; note: string; isThreat: boolean }[] {
  const { falls, fallen, turn } = delve.state;
  return [
    ...blightsOf(delve).map(({ cave, kind, until }) =>
      kind === 'flood'
        ? { cave, sign: '~', note: `flooded (${delve.player.relightCost} oil)`, isThreat: false }
        : { cave, sign: '^', note: `burns ${counted((until ?? turn) - turn, 'turn')}`, isThreat: true },
    ),
    ...delve.creatures
      .filter((one) => one.isInAmbush)
      .map(({ data }) => ({ cave: data.cave, sign: '!', note: 'ambush', isThreat: true })),
    ...falls.map(({ cave, turn: last }) => {
      const left = Math.max(0, last - turn);
      const note = left > 0 ? `falls in ${left}` : 'about to fall';
      return { cave, sign: `${Math.min(9, left)}`, note, isThreat: left <= IMMINENT };
    }),
    ...fallen.map((cave) => ({ cave, sign: '#', note: 'fallen', isThreat: false })),
  ];
}

/** What the player knows to be where. */
interface Whereabouts {
  foes: Monster[];
  heard: ReturnType<typeof heardOf>;
  loose: { cave: CaveId; item: Item }[];
  dragonHeading: CaveId | null;
  conditions: ReturnType<typeof caveConditionsOf>;
}

function whereaboutsOf(delve: Delve, isRevealed: boolean): Whereabouts {
  const scouted = Object.entries(delve.state.caves).filter(([, { known }]) => isRevealed || known >= Known.scouted);
  return {
    foes: delve.creatures.filter(({ data, sign }) => sign !== null && (isRevealed || isPlaced(delve, data))),
    heard: isRevealed ? [] : heardOf(delve),
    loose: scouted.flatMap(([cave, { items }]) => items.map(({ item }) => ({ cave, item: delve.item(item) }))),
    dragonHeading: delve.dragon?.data.heading ?? null,
    conditions: caveConditionsOf(delve),
  };
}

/** With the chance of an ambush on it alone, by which guards can be compared. */
function tellFoe(delve: Delve, foe: Monster): string {
  const artefact = delve.prizeOf(foe);
  if (!artefact) return foe.name;
  return `${foe.name}: ${artefact.label}${foe.canBeFoughtBy(delve.player) ? ` ${percent(outlookOf(delve, foe, AMBUSH_ALONE))} alone` : ''}`;
}

/** What is known to be in each cave, the most important first. */
function notesOf(delve: Delve, { foes, heard, loose, dragonHeading, conditions }: Whereabouts): Map<CaveId, string> {
  const notes = new Map<CaveId, string>([[delve.entrance, 'way out']]);
  const add = (cave: CaveId, note: string): void => {
    notes.set(cave, notes.has(cave) ? `${notes.get(cave)}, ${note}` : note);
  };
  for (const { cave, note } of conditions) add(cave, note);
  if (dragonHeading) add(dragonHeading, 'Dragon next');
  for (const foe of foes) add(foe.data.cave, tellFoe(delve, foe));
  for (const { cave, isBig, isAsleep } of heard)
    add(cave, isBig ? `something big${isAsleep ? ', asleep' : ''}` : 'something small');
  for (const { cave, item } of loose) add(cave, item.label);
  return notes;
}

/** What shows beside a cave's letter. The later of two signs wins. */
function signsOf(delve: Delve, { foes, heard, loose, dragonHeading, conditions }: Whereabouts): Map<CaveId, string> {
  const signs = new Map<CaveId, string>();
  for (const { cave, item } of loose) if (isOffered(delve, item.data)) signs.set(cave, '*');
  // Only in a world with no set pieces may an artefact's guard be asleep.
  const maySleep = delve.setup.content.pieces.length === 0;
  for (const { cave, isBig, isAsleep } of heard) if (isBig && (maySleep || !isAsleep)) signs.set(cave, '?');
  for (const foe of foes) if (foe.isKeeper) signs.set(foe.data.cave, '!');
  for (const foe of foes) if (delve.prizeOf(foe)) signs.set(foe.data.cave, '&');
  for (const { cave, item } of loose) if (item.isArtefact) signs.set(cave, '&');
  for (const { cave, sign } of conditions) signs.set(cave, sign);
  for (const foe of foes) if (foe instanceof Dragon) signs.set(foe.data.cave, '!');
  if (dragonHeading) signs.set(dragonHeading, '!');
  return signs;
}

export function chartOf(delve: Delve, toGetOut: number | null, isRevealed: boolean): Chart {
  const { map } = delve.setup.content;
  const here = delve.state.cave;
  const whereabouts = whereaboutsOf(delve, isRevealed);
  const { foes, dragonHeading, conditions } = whereabouts;
  const large = largeOf(map);
  const notes = notesOf(delve, whereabouts);
  const dragon = foes.find((foe) => foe instanceof Dragon)?.data;
  const statusOf = (cave: CaveId): Landmark['status'] => {
    if (cave === here) return 'here';
    if (cave === dragon?.cave || cave === dragonHeading) return 'threat';
    if (conditions.some((condition) => condition.cave === cave && condition.isThreat)) return 'threat';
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
  return {
    small: map.picture.map(signed),
    large: large.map(signed),
    landmarks: map.caves.map(({ id, name }) => ({
      mark: id,
      name,
      ways: waysFrom(delve, id),
      note: notes.get(id) ?? '',
      status: statusOf(id),
    })),
    caption: toGetOut === null ? map.name : `${map.name}, ~${toGetOut} oil home to ${map.entrance}`,
  };
}
