import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import { isPrintable, listed } from '../engine/words';
import { Headings, type TableShape } from './table-header';
import { splitTable, type TableRow } from './table-rows';
import { readText } from './text-file';

export type TableEntry<Columns extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Columns, undefined>>;

/** A row's text by column. A column that the file lacks is absent. */
type Cells = Record<string, string>;

interface WrittenRow {
  cells: Cells;
  line: number;
  headerLine: number;
}

const MOST_ROWS = 2000;
const MOST_COLUMNS = 100;

const FOOTER = /^((grand |sub-?)?totals?|sum|average)\s*:?$|^(notes?|sources?)\s*(:|$)/i;
const SHORT_NAME = /^[\p{L}\p{M}'\u2019-]+( [\p{L}\p{M}'\u2019-]+)?$/u;

const filledIn = (row: TableRow): string[] => row.cells.filter(Boolean);

const requiredOf = (columns: v.ObjectEntries): string[] =>
  Object.keys(columns).filter((name) => columns[name]?.type !== 'optional');

const byColumn = (row: TableRow, names: (string | undefined)[]): Cells =>
  Object.fromEntries(names.flatMap((name, index) => (name ? [[name, row.cells[index] ?? '']] : [])));

function parse<Columns extends v.ObjectEntries>(
  columns: Columns,
  cells: Cells,
): v.SafeParseResult<v.ObjectSchema<Columns, undefined>> {
  const filled = Object.entries(cells).filter(([name, cell]) => cell || columns[name]?.type !== 'optional');
  return v.safeParse(v.object(columns), Object.fromEntries(filled));
}

function problemWith(row: TableRow, header: TableRow, names: (string | undefined)[]): string | undefined {
  if (row.unclosed) return 'a quotation mark is out of place or never closed';
  const stray = row.cells.findIndex((cell, index) => cell && !header.cells[index]);
  if (stray >= 0) return `column ${stray + 1} has no heading for "${row.cells[stray]}"`;
  const garbled = names.find((name, index) => name && !isPrintable(row.cells[index] ?? ''));
  if (garbled) return `column ${garbled}: holds a control character`;
  const [first = '', ...others] = filledIn(row);
  if (others.length > 0 || (row.cells.length >= header.cells.length && SHORT_NAME.test(first))) return undefined;
  return `"${first}" stands alone; fill in another column, or start the line with # if it is a note`;
}

/** Every row under a header. Titles and totals are passed over, and a further header starts a further table. */
function writtenRows(path: string, shape: TableShape): WrittenRow[] {
  const headings = new Headings(shape);
  const countIn = (row: TableRow): number => headings.of(row).filter(Boolean).length;
  const { rows, header: fullest } = splitTable(readText(path), countIn);
  if (!fullest) throw new FileFault(path, `no header row; it needs the columns ${listed(requiredOf(shape.columns))}`);
  const [key] = Object.keys(shape.columns);
  const starts = rows.flatMap((row, index) =>
    row === fullest || (countIn(row) > 1 && headings.of(row).includes(key)) ? [index] : [],
  );

  const isEntry = (row: TableRow): boolean =>
    filledIn(row).length > 1 && parse(shape.columns, byColumn(row, headings.of(fullest))).success;
  const early = rows.slice(0, starts[0]).find(isEntry);
  if (early) throw new FileFault(path, 'this row is above the header; move it, or start it with #', early.line);

  return starts.flatMap((start, index) => {
    const [header, ...below] = rows.slice(start, starts[index + 1]) as [TableRow, ...TableRow[]];
    const isNextTitle = (row: TableRow): boolean =>
      index + 1 < starts.length && row === below.at(-1) && filledIn(row).length === 1;
    const body = below.filter((row) => row.unclosed || !(FOOTER.test(filledIn(row)[0] ?? '') || isNextTitle(row)));
    if (filledIn(header).length > MOST_COLUMNS)
      throw new FileFault(path, `more than the limit of ${MOST_COLUMNS} columns`, header.line);
    const misnamed = headings.problemWith(header, body);
    if (misnamed) throw new FileFault(path, misnamed, header.line);
    for (const [column, written] of headings.unknownIn(header)) {
      const remark = `column ${column + 1}: "${written}" is ignored; head it "Notes" if it is yours. ${headings.known}`;
      shape.onIgnored?.(new FileFault(path, remark, header.line));
    }
    const names = headings.of(header);
    return body.map((row) => {
      const problem = problemWith(row, header, names);
      if (problem) throw new FileFault(path, problem, row.line);
      return { cells: byColumn(row, names), line: row.line, headerLine: header.line };
    });
  });
}

function entryOf<Columns extends v.ObjectEntries>(
  path: string,
  columns: Columns,
  row: WrittenRow,
): TableEntry<Columns> {
  const missing = requiredOf(columns).filter((name) => !(name in row.cells));
  if (missing.length > 0) throw new FileFault(path, `the header lacks ${listed(missing)}`, row.headerLine);
  const result = parse(columns, row.cells);
  if (result.success) return result.output;
  const [{ message, path: [cell, item = cell] = [] }] = result.issues;
  // In a list, only the item at fault is quoted.
  const text = typeof item?.value === 'string' ? item.value : cell?.value;
  throw new FileFault(path, `column ${cell?.key}: ${message}${text ? `, not "${text}"` : ''}`, row.line);
}

/** Reads a table as an editor or a spreadsheet saves it. Each entry comes with its line, for faults found later. */
export function readTable<Columns extends v.ObjectEntries>(
  path: string,
  shape: TableShape<Columns>,
): (TableEntry<Columns> & { line: number })[] {
  const rows = writtenRows(path, shape);
  const excess = rows[MOST_ROWS];
  if (excess) throw new FileFault(path, `more than the limit of ${MOST_ROWS} rows`, excess.line);
  return rows.map((row) => ({ ...entryOf(path, shape.columns, row), line: row.line }));
}

/**
 * Reads several files as one table. A row takes the place of an earlier file's of the same name, and keeps that row's
 * values wherever its own file gives none. New names go on the end.
 */
export function readLayeredTable<Columns extends v.ObjectEntries>(
  paths: string[],
  shape: TableShape<Columns>,
  keyOf: (name: string) => string,
): (TableEntry<Columns> & { path: string; line: number })[] {
  const { columns } = shape;
  const [nameColumn = ''] = Object.keys(columns);
  // In a column of numbers, an empty cell is a value: 0.
  const isGiven = ([name, cell]: [string, string]): boolean =>
    cell !== '' || v.is(columns[name] as v.GenericSchema, '');
  const merged = new Map<string, WrittenRow & { path: string }>();
  for (const path of paths) {
    const lines = new Map<string, number>();
    for (const row of writtenRows(path, shape)) {
      const name = row.cells[nameColumn] ?? '';
      const key = keyOf(name);
      const first = name && lines.get(key);
      if (first) throw new FileFault(path, `column ${nameColumn}: "${name}" is already on line ${first}`, row.line);
      lines.set(key, row.line);
      const given = Object.fromEntries(Object.entries(row.cells).filter(isGiven));
      merged.set(key, { ...row, path, cells: { ...row.cells, ...merged.get(key)?.cells, ...given } });
    }
  }
  return [...merged.values()].map((row) => ({ ...entryOf(row.path, columns, row), path: row.path, line: row.line }));
}
