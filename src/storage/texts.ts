import type { GameId } from '../engine/game';
import { printable } from '../engine/words';
import { textCell } from './cells';
import { assetPath } from './paths';
import { readTable } from './table';
import { readText } from './text-file';

/** The lines of a game's how-to-play page, or of its help. */
export const loadPage = (game: GameId, page: 'intro' | 'help'): string[] =>
  readText(assetPath(game, `${page}.txt`))
    .trimEnd()
    .split('\n')
    .map((line) => printable(line.replaceAll('\t', '  ')));

/** Hints for a new player, by the type of event that brings each up. A key is written as {verb}. */
export function loadTips(game: GameId): Map<string, string> {
  const rows = readTable(assetPath(game, 'tips.csv'), { columns: { Event: textCell(40), Tip: textCell(300) } });
  return new Map(rows.map((row) => [row.Event, row.Tip]));
}
