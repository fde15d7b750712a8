import type { GameId } from '../../../engine/game';
import { METHODS } from '../../../heroes/methods';
import type { Sheet } from '../../../heroes/sheet';
import { combatFiguresOf, levelRaceClassOf, vitalsOf } from '../../../heroes/sheet-words';
import { clamp, type Size } from '../kit/geometry';
import type { Key } from '../kit/keyboard';
import { Page } from '../kit/layer';
import { strideOf } from '../kit/list';
import type { Surface } from '../kit/pane';
import type { Terminal } from '../kit/terminal';
import { centred, clickable, type Hint, type Row, type Span, span, spread } from '../kit/text';
import { DiceThrow } from './score-table';
import { TABS } from './sheet-tabs';

/** The name, the vital figures and the tabs. */
const FIXED_ROWS = 3;
const VITALS = {
  'Armour class': 'AC',
  'Hit points': 'HP',
  Initiative: 'Initiative',
  Speed: 'Speed',
  Proficiency: 'Proficiency',
};
const TAB_STRIDES: Record<Key, number | undefined> = { tab: 1, right: 1, left: -1 };

export const GAME_KEYS: Record<Key, GameId | undefined> = { c: 'caverns', d: 'room' };
export const GAME_HINTS: Hint[] = [
  ['C', 'caverns', 'c'],
  ['D', 'room', 'd'],
];

interface SheetPageOptions {
  hints: Hint[];
  /** What has just happened, for the last line. */
  news(): Span;
  /** In the border, after the method. */
  note?: string;
}

function vitalsRow(sheet: Sheet): Span[] {
  const figures = new Map([...vitalsOf(sheet), ...combatFiguresOf(sheet)]);
  return Object.entries(VITALS)
    .flatMap(([label, short]) => [span('   '), span(`${short} `, 'quiet'), span(figures.get(label) ?? '', 'place')])
    .slice(1);
}

/** The character sheet, in tabs that each fit the smallest screen. */
export class SheetPage {
  readonly dice = new DiceThrow();
  readonly layer: Page;
  private tab = 0;
  private top = 0;

  constructor(
    surface: Surface,
    private readonly sheet: () => Sheet,
    private readonly options: SheetPageOptions,
  ) {
    this.layer = new Page(surface, {
      title: 'Character sheet',
      note: [METHODS[sheet().method].title, options.note].filter(Boolean).join(' · '),
      hints: () => options.hints,
      rows: (size) => this.rows(size),
    });
  }

  /** The next key that doesn't turn or scroll the sheet, in lower case. */
  async key(terminal: Terminal): Promise<Key> {
    for (;;) {
      const key = (await terminal.key(this.layer)).toLowerCase();
      const turn = TAB_STRIDES[key];
      const tab = turn ? (this.tab + turn + TABS.length) % TABS.length : Number(key) - 1;
      if (TABS[tab]) [this.tab, this.top] = [tab, 0];
      else if (strideOf(key) !== 0) this.top += strideOf(key);
      else return key;
    }
  }

  private rows({ width, height }: Size): Row[] {
    const sheet = this.sheet();
    const room = height - FIXED_ROWS;
    const all = TABS[this.tab]?.rows(sheet, width, this.dice) ?? [];
    // A user's own class may have more to list than fits.
    this.top = clamp(this.top, 0, Math.max(0, all.length - room));
    const tabs = TABS.flatMap(({ title }, index) =>
      clickable(span(` ${title} `, index === this.tab ? 'chosen' : 'quiet'), `${index + 1}`),
    );
    const more = span(this.top + room < all.length ? ' ▼' : '', 'key');
    return [
      centred([span(sheet.name, 'title'), span(`, ${levelRaceClassOf(sheet)}`, 'strong')], width),
      this.dice.isOver ? centred(vitalsRow(sheet), width) : '',
      ...Array.from({ length: room }, (_, index) => all[this.top + index] ?? ''),
      this.dice.isOver ? spread([span('←→ ', 'key'), ...tabs, more], this.options.news(), width) : '',
    ];
  }
}
