import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import {
  type Breed,
  CHESTS,
  type Content,
  GAIT_NAMES,
  LONGEST,
  MOST_POINTS,
  RANKS,
  shortageIn,
  TWIST_NAMES,
} from '../games/room/content';
import { choiceCell, numberCell, textCell } from './cells';
import { assetPath } from './paths';
import { Prechecked } from './prechecked';
import { readTable } from './table';

const MONSTER_COLUMNS = {
  Name: textCell(LONGEST.monster),
  Moves: choiceCell(GAIT_NAMES),
  Otherwise: v.optional(choiceCell(GAIT_NAMES)),
  Keeper: v.optional(choiceCell(['yes', 'no'])),
  Rank: v.optional(numberCell(RANKS.least, RANKS.most)),
  Sound: textCell(LONGEST.sound),
};

export function readMonsters(path: string): Content['monsters'] {
  const rows = readTable(path, { columns: MONSTER_COLUMNS });
  const monsters = rows.map((row): Breed => {
    const first = rows.find(({ Name }) => Name === row.Name);
    if (first !== row)
      throw new FileFault(path, `column Name: "${row.Name}" is already on line ${first?.line}`, row.line);
    return {
      name: row.Name,
      gait: row.Moves,
      idle: row.Otherwise ?? null,
      sound: row.Sound,
      isKeeper: row.Keeper ? row.Keeper === 'yes' : row.Moves === 'sleeps',
      rank: row.Rank ?? RANKS.usual,
    };
  });
  const shortage = shortageIn(monsters);
  if (shortage) throw new FileFault(path, shortage);
  return monsters;
}

export function readChests(path: string): Content['chests'] {
  const rows = readTable(path, { columns: { Name: textCell(LONGEST.chest), Points: numberCell(1, MOST_POINTS) } });
  if (rows.length < CHESTS) throw new FileFault(path, `it needs at least ${CHESTS} chests, and has ${rows.length}`);
  return rows.map((row) => ({ name: row.Name, points: row.Points }));
}

export function readTwists(path: string): Content['twists'] {
  const rows = readTable(path, { columns: { Name: textCell(LONGEST.twist), Rule: choiceCell(TWIST_NAMES) } });
  return rows.map((row) => ({ name: row.Name, rule: row.Rule }));
}

const FILES = {
  monsters: assetPath('room', 'monsters.csv'),
  chests: assetPath('room', 'chests.csv'),
  twists: assetPath('room', 'twists.csv'),
};

export const ROOM_CONTENT = new Prechecked(
  'room-tables',
  Object.values(FILES),
  (): Content => ({
    monsters: readMonsters(FILES.monsters),
    chests: readChests(FILES.chests),
    twists: readTwists(FILES.twists),
  }),
);

export const loadRoomContent = (): Content => ROOM_CONTENT.load();
