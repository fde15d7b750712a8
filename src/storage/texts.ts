import type { GameId } from '../engine/game';
import { printable } from '../engine/words';
import { textCell } from './cells';
import { assetPath } from './paths';
import { Prechecked } from './prechecked';
import { readTable } from './table';
import { readText } from './text-file';

/** The lines of a game's how-to-play page, or of its help. */
export const loadPage = (game: GameId, page: 'intro' | 'help'): string[] =>
  readText(assetPath(game, `${page}.txt`))
    .trimEnd()
    .split('\n')
    .map((line) => printable(line.trimEnd().replaceAll('\t', '  ')));

export function tipsOf(game: GameId): Prechecked<[event: string, tip: string][]> {
  const path = assetPath(game, 'tips.csv');
  return new Prechecked(`${game}-tips`, [path], () =>
    readTable(path, { columns: { Event: textCell(40), Tip: textCell(300) } }).map((row) => [row.Event, row.Tip]),
  );
}

/** Hints for a new player, by the type of event that brings each up. A key is written as {verb}, and its monster as {foe}. */
export const loadTips = (game: GameId): Map<string, string> => new Map(tipsOf(game).load());
