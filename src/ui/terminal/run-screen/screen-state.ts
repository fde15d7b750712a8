import type { Setup } from '../../../engine/game';
import type { Square } from '../../../engine/grid';
import { scoreOf, type View } from '../../../engine/view';
import { counted } from '../../../engine/words';
import { type Row, span } from '../kit/text';
import type { Log } from '../panes/log';
import type { Overlay } from '../panes/tiles';

/** Something that takes the player's whole attention for a moment: a question, a fight, looking or aiming. */
export interface Aside {
  title: string;
  rows(width: number): Row[];
  /** How the key is written that shows whatever doesn't fit, if there is one. */
  more?: string;
}

/** All that the panes show, whether the run is being played or watched. */
export interface ScreenState {
  setup: Setup;
  view: View;
  log: Log;
  tip?: string;
  /** How a rival stood at this turn. */
  rival?: string;
  aside?: Aside;
  /** The height that a list lying over the panes would like at a width. */
  listRows?(width: number): number;
  overlay?: Overlay;
  /** The square that the cursor rests on, if not the player's. */
  focus?: Square;
  /** How the keys that show the rest of the pack, the log and the legend are written. */
  keys: { inspect: string; history: string; look?: string };
  /** The last line of the screen. */
  lastLine(width: number): Row;
  /** The viewer's line above it. */
  timeline?(width: number): Row;
}

export const saying = (title: string, rows: (width: number) => Row[]): Aside => ({ title, rows });

/** What the view itself puts to the player. */
export function asideOf({ question, ending, counter }: View): Aside | undefined {
  if (ending)
    return saying(`The run is over: ${counted(scoreOf(ending), 'point')}`, () => [span(ending.cause, 'title')]);
  if (question !== null) return saying('Yes or no?', () => [span(question, 'key')]);
  return counter ? saying(counter.title, () => counter.lines) : undefined;
}
