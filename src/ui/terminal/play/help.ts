import type { GameId } from '../../../engine/game';
import { settingsPath } from '../../../storage/settings';
import { loadPage } from '../../../storage/texts';
import type { Keymap } from '../keymap';
import { type Row, type Span, span } from '../kit/canvas';
import { padded } from '../kit/text';

/** Keys and what they do, in two columns. */
export function keyTable(entries: readonly [keys: string, does: string][]): Row[] {
  const half = Math.ceil(entries.length / 2);
  const cell = ([keys, does]: readonly string[] = []): Span[] => [
    span(padded(`  ${keys ?? ''}`, 10), 'key'),
    span(padded(does ?? '', 28)),
  ];
  return entries.slice(0, half).map((entry, i) => [...cell(entry), ...cell(entries[half + i])]);
}

/** A game's text, with any words in capitals that open a line made to stand out. */
export const pageRows = (game: GameId, page: 'intro' | 'help'): Row[] =>
  loadPage(game, page).map((line) => {
    const heading = /^[A-Z]{2,}(?:[ ,]+[A-Z]+\b)*[.:]?/.exec(line)?.[0] ?? '';
    return heading ? [span(heading, 'title'), span(line.slice(heading.length))] : line;
  });

export function helpRows(game: GameId, keys: Keymap): Row[] {
  return [
    span('KEYS', 'title'),
    ...keyTable(keys.summary()),
    span('  The number pad steps too, and a click walks to a square.', 'quiet'),
    '',
    span('ON THE SCREEN', 'title'),
    [
      ...[span('  ▓▓', 'rock1'), span(' rock  '), span('()', 'rock1'), span(' pillar  '), span('×', 'watched')],
      ...[span(' watched by a foe  '), span('z', 'monster'), span(' asleep '), span('?', 'monster')],
      ...[span(' watching '), span('!', 'monster'), span(' alert')],
    ],
    '',
    ...pageRows(game, 'help'),
    '',
    span('SETTINGS', 'title'),
    `  Themes and keys are set in ${settingsPath()}`,
  ];
}
