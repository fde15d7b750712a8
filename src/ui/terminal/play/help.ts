import type { GameId } from '../../../engine/game';
import { GROUND_KINDS, type GroundKind } from '../../../engine/ground';
import { settingsPath } from '../../../storage/settings';
import { loadPage } from '../../../storage/texts';
import type { Keymap } from '../keymap';
import { PAGE_WIDTH } from '../kit/pager';
import { padded, type Row, type Span, span } from '../kit/text';
import { MARK_KINDS, MOOD_SIGNS } from '../panes/glyphs';
import { groundEntry, markEntry, withRule } from '../panes/legend';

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

const ROOM_ONLY: GroundKind[] = ['edge', 'door', 'boards'];

const GROUNDS: Record<GameId, GroundKind[]> = {
  caverns: GROUND_KINDS.filter((kind) => kind !== 'unknown' && !ROOM_ONLY.includes(kind)),
  room: ['wall', 'pillar', 'floor', ...ROOM_ONLY],
};

const MOOD_ROW: Row = [
  span('   Beside a creature:'),
  ...[
    [MOOD_SIGNS.asleep, 'asleep'],
    ['▸', 'watching that way'],
    [MOOD_SIGNS.searching, 'searching'],
    [MOOD_SIGNS.alert, 'alert'],
  ].flatMap(([sign, mood]) => [span(`  ${sign}`, 'monster'), span(` ${mood}`)]),
];

export const helpRows = (game: GameId, keys: Keymap, isAscii: boolean): Row[] => [
  span('KEYS', 'title'),
  ...keyTable(keys.summary()),
  span('  The number pad steps too, and a click walks to a square.', 'quiet'),
  '',
  span('MARKS', 'title'),
  ...MARK_KINDS.flatMap((mark) => withRule(markEntry(mark, isAscii), PAGE_WIDTH)),
  '   Ground that is underlined on red is watched too.',
  MOOD_ROW,
  '',
  ...pageRows(game, 'help'),
  '',
  span('GROUND', 'title'),
  ...GROUNDS[game].flatMap((kind) => withRule(groundEntry(kind, isAscii), PAGE_WIDTH)),
  '',
  span('SETTINGS', 'title'),
  `  Themes and keys are set in ${settingsPath()}`,
];
