import { type PastRun, scoreTables } from '../../../engine/run/scores';
import { capitalise, counted } from '../../../engine/words';
import { gameOf } from '../../../games/catalogue';
import { resultOf, SKILL_NAMES, tableTitle } from '../../share';
import { type Canvas, type Row, span } from '../kit/canvas';
import { type Hint, page, rule } from '../kit/frame';
import { type Choice, List, wrapRows } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import { padded } from '../kit/text';

/** One page of runs. `faults` are the files that can't be read, which are listed but can't be opened. */
export interface Shelf {
  title: string;
  runs: PastRun[];
  faults?: string[];
  /** What to say if there is nothing on it. */
  empty?: string;
}

const DETAIL_ROWS = 3;

const lineOf = (cells: string[]): string =>
  [
    cells[0]?.padStart(3),
    cells[1]?.padStart(6),
    ...[12, 7, 10, 32].map((width, i) => padded(cells[i + 2] ?? '', width)),
  ].join(' ');

const markOf = ({ unranked }: PastRun): string => (unranked ? `(${unranked}) ` : '');

export const aboutRun = (run: PastRun): Row[] => [
  span(`${run.name}, ${gameOf(run.game).title}, ${SKILL_NAMES[run.skill]}. ${resultOf(run)}`),
  span(
    [counted(run.moves, 'move'), run.unranked && `unranked: ${run.unranked}`, `id ${run.id}`, `seed ${run.seed}`]
      .filter(Boolean)
      .join(' · '),
    'quiet',
  ),
];

function listOf({ runs, faults = [] }: Shelf): List<PastRun | string> {
  const entry = (run: PastRun, i: number): Choice<PastRun> => ({
    label: lineOf([
      `${i + 1}`,
      `${run.score ?? '-'}`,
      run.name,
      capitalise(run.game),
      run.saved.slice(0, 10),
      markOf(run) + resultOf(run),
    ]),
    value: run,
  });
  return new List<PastRun | string>([
    ...runs.map(entry),
    ...faults.map((value) => ({ label: '    (a file that can’t be read)', value })),
  ]);
}

export const scoreShelves = (runs: PastRun[]): Shelf[] =>
  scoreTables(runs).map((table) => ({ title: `Scores: ${tableTitle(table)}`, runs: table.runs }));

/** Lists runs, a shelf at a time, and hands each that is chosen to `open`, until that returns something or Escape. */
export async function browse<T>(
  terminal: Terminal,
  shelves: Shelf[],
  verb: string,
  open: (run: PastRun) => Promise<T | undefined>,
): Promise<T | undefined> {
  const lists = shelves.map(listOf);
  const turning: Hint[] = shelves.length > 1 ? [['←→', 'other tables', 'right']] : [];
  const keys: Hint[] = [['↑↓', 'move'], ...turning, ['Enter', verb, 'enter'], ['Esc', 'back', 'escape']];
  for (let at = 0; ; ) {
    const [shelf, list] = [shelves[at] as Shelf, lists[at] as List<PastRun | string>];
    const current = list.current?.value ?? shelf.empty ?? 'Nothing here yet. Go and play.';
    const key = await terminal.key((canvas: Canvas): void => {
      const box = page(canvas, shelf.title, keys, shelves.length > 1 ? `${at + 1} of ${shelves.length}` : '', 40);
      const foot = box.y + box.height - DETAIL_ROWS;
      canvas.write(box.x + 1, box.y, span(lineOf(['', 'Score', 'Name', 'Game', 'Date', 'Result']), 'quiet'));
      list.paint(canvas, { ...box, x: box.x - 1, y: box.y + 1, width: box.width + 1, height: foot - box.y - 2 });
      rule(canvas, { ...box, y: foot - 1 }, null);
      canvas.rows(
        { ...box, y: foot, height: DETAIL_ROWS },
        wrapRows(typeof current === 'string' ? [current] : aboutRun(current), box.width),
      );
    });
    if (/^(escape|q)$/i.test(key)) return undefined;
    if (key === 'left' || key === 'right') at = (at + (key === 'left' ? shelves.length - 1 : 1)) % shelves.length;
    const result = list.press(key) && typeof current !== 'string' ? await open(current) : undefined;
    if (result !== undefined) return result;
  }
}
