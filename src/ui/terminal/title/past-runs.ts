import { type PastRun, scoreTables } from '../../../engine/run/scores';
import { capitalise, counted } from '../../../engine/words';
import { gameOf } from '../../../games/catalogue';
import { resultOf, SKILL_NAMES, tableTitle } from '../../run-words';
import { widthOf } from '../../text-width';
import { clamp } from '../kit/geometry';
import { Page } from '../kit/layer';
import { List, type Option, Selection } from '../kit/list';
import { Pane } from '../kit/pane';
import type { Terminal } from '../kit/terminal';
import { type Hint, padded, type Row, span, wrapRows } from '../kit/text';

/** One page of runs. `faults` are the files that can't be read, which are listed but can't be opened. */
export interface RunList {
  title: string;
  runs: PastRun[];
  faults?: string[];
  /** What to say if there is nothing on it. */
  empty?: string;
}

const DETAIL_ROWS = 3;
const WIDEST = 110;

/** No wider than the names need, to leave room for the results. */
const nameWidthOf = (runs: PastRun[]): number => clamp(Math.max(...runs.map(({ name }) => widthOf(name))), 4, 12);

const lineOf = (cells: string[], nameWidth: number): string =>
  [
    cells[0]?.padStart(3),
    cells[1]?.padStart(6),
    ...[nameWidth, 7, 10].map((width, i) => padded(cells[i + 2] ?? '', width)),
    cells[5],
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

function selectionOf({ runs, faults = [] }: RunList): Selection<PastRun | string> {
  const nameWidth = nameWidthOf(runs);
  const entry = (run: PastRun, i: number): Option<PastRun> => ({
    label: lineOf(
      [
        `${i + 1}`,
        `${run.score ?? '-'}`,
        run.name,
        capitalise(run.game),
        run.saved.slice(0, 10),
        markOf(run) + resultOf(run),
      ],
      nameWidth,
    ),
    value: run,
  });
  return new Selection<PastRun | string>([
    ...runs.map(entry),
    ...faults.map((value) => ({ label: '    (a file that can’t be read)', value })),
  ]);
}

export const scoreLists = (runs: PastRun[]): RunList[] =>
  scoreTables(runs).map((table) => ({ title: `Scores: ${tableTitle(table)}`, runs: table.runs }));

function listPage(
  terminal: Terminal,
  list: RunList,
  selection: Selection<PastRun | string>,
  hints: Hint[],
  note: string,
): Page {
  const height = selection.options.length + DETAIL_ROWS + 5;
  const page = new Page(terminal.display, {
    title: list.title,
    note,
    hints: () => hints,
    most: { width: WIDEST, height },
  });
  const heading = [
    span(` ${lineOf(['', 'Score', 'Name', 'Game', 'Date', 'Result'], nameWidthOf(list.runs))}`, 'quiet'),
  ];
  new Pane(page.body, { place: { height: 1 }, rows: () => heading });
  page.focus = new List(page.body, selection, { left: -1, right: -1, top: 1, bottom: DETAIL_ROWS + 1 });
  new Pane(page.body, {
    place: { bottom: 0, height: DETAIL_ROWS + 1 },
    rows: ({ width }) => {
      const current = selection.current?.value ?? list.empty ?? 'Nothing here yet. Go and play.';
      return [
        span('─'.repeat(width), 'frame'),
        ...wrapRows(typeof current === 'string' ? [current] : aboutRun(current), width),
      ];
    },
  });
  return page;
}

/** Lists runs, a list at a time, and hands each that is chosen to `open`, until that returns something or Escape. */
export async function browse<T>(
  terminal: Terminal,
  lists: RunList[],
  verb: string,
  open: (run: PastRun) => Promise<T | undefined>,
): Promise<T | undefined> {
  const turning: Hint[] = lists.length > 1 ? [['←→', 'other tables', 'right']] : [];
  const hints: Hint[] = [['↑↓', 'move'], ...turning, ['Enter', verb, 'enter'], ['Esc', 'back', 'escape']];
  const tables = lists.map((list, index) => {
    const selection = selectionOf(list);
    const note = lists.length > 1 ? `${index + 1} of ${lists.length}` : '';
    return { selection, page: listPage(terminal, list, selection, hints, note) };
  });
  for (let at = 0; ; ) {
    const { selection, page } = tables[at] as (typeof tables)[number];
    const key = await terminal.key(page);
    if (/^(escape|q)$/i.test(key)) return undefined;
    if (key === 'left' || key === 'right') at = (at + (key === 'left' ? lists.length - 1 : 1)) % lists.length;
    const chosen = selection.press(key) ? selection.current?.value : undefined;
    const result = typeof chosen === 'object' ? await open(chosen) : undefined;
    if (result !== undefined) return result;
  }
}
