import { FileFault } from '../engine/faults';
import { listed } from '../engine/words';
import { CHESTS, type Content, GAITS, gaitsMissing, LONGEST, MOST_POINTS } from '../games/room/content';
import { assetPath } from './asset-path';
import { choiceCell, numberCell, textCell } from './cells';
import { readTable } from './table';

export function readMonsters(path: string): Content['monsters'] {
  const columns = { Name: textCell(LONGEST.monster), Moves: choiceCell(GAITS), Sound: textCell(LONGEST.sound) };
  const monsters = readTable(path, { columns }).map((row) => ({ name: row.Name, gait: row.Moves, sound: row.Sound }));
  const missing = gaitsMissing(monsters);
  if (missing.length > 0) throw new FileFault(path, `it needs a monster that ${listed(missing)}`);
  return monsters;
}

export function readChests(path: string): Content['chests'] {
  const rows = readTable(path, { columns: { Name: textCell(LONGEST.chest), Points: numberCell(1, MOST_POINTS) } });
  if (rows.length < CHESTS) throw new FileFault(path, `it needs at least ${CHESTS} chests, and has ${rows.length}`);
  return rows.map((row) => ({ name: row.Name, points: row.Points }));
}

export const loadRoomContent = (): Content => ({
  monsters: readMonsters(assetPath('room', 'monsters.csv')),
  chests: readChests(assetPath('room', 'chests.csv')),
});
