import { gameOf } from '../../../games/catalogue';
import { loadProfile } from '../../../storage/profile';
import { type Canvas, span } from '../kit/canvas';
import { type Hint, hints, stage } from '../kit/frame';
import { List, wrapRows } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import type { Farewell } from '../outing';
import { paintName, paintVignette } from './banner';
import { type Entry, Menu } from './menu';

const HINTS: Hint[] = [
  ['↑↓', 'move'],
  ['←→', 'skill level', 'right'],
  ['Enter', 'choose', 'enter'],
  ['Q', 'quit', 'q'],
];

function paintTitle(canvas: Canvas, list: List<Entry['value']>, gapAt: number, ascii: boolean): void {
  const box = stage(canvas, 24);
  paintName(canvas, box, box.y + 1, ascii);
  canvas.centre(box, box.y + 4, span('a lantern, a map, and a vow made in a tavern', 'quiet'));
  paintVignette(canvas, { x: box.x + 3, y: box.y + 6 });
  list.paint(canvas, { x: box.x + 45, y: box.y + 6, width: 31, height: 14 }, gapAt);

  const band = { ...box, y: box.y + 20, height: 2 };
  const detail = list.current?.detail ?? '';
  canvas.clear(band, 'panel');
  const rows = typeof detail === 'string' ? wrapRows([detail], 64) : detail;
  for (const [i, row] of rows.slice(0, band.height).entries()) canvas.centre(band, band.y + i, row, 'panel');
  hints(canvas, box.x + 17, box.y + 23, HINTS);
}

/** The first screen, and the one that every other leads back to. */
export async function titleScreen(terminal: Terminal): Promise<Farewell> {
  let [list, gapAt] = [new List<Entry['value']>([]), 0];
  const paint = (canvas: Canvas): void => paintTitle(canvas, list, gapAt, terminal.settings.ascii);
  const menu = new Menu(terminal, paint);
  /** After a run it points at Continue if there is one, or else at the game last played. */
  const refresh = (isReturning: boolean): void => {
    const [deeds, choices] = menu.entries();
    const lastPlayed = gameOf(loadProfile().game ?? 'caverns').title;
    const likeliest = deeds.findIndex(({ label }) => label.startsWith('Continue') || label === lastPlayed);
    list = new List([...deeds, ...choices], isReturning ? likeliest : list.index);
    gapAt = deeds.length;
  };
  let farewell: Farewell = { lines: [] };
  for (refresh(true); ; ) {
    const key = await terminal.key(paint);
    if (key.toLowerCase() === 'q') return farewell;
    if (key === 'left' || key === 'right') {
      menu.shiftSkill(key === 'left' ? -1 : 1);
      refresh(false);
    } else if (list.press(key) && list.current) {
      const outcome = await menu.attempt(list.current.value);
      farewell = outcome ?? farewell;
      refresh(outcome !== undefined);
    }
  }
}
