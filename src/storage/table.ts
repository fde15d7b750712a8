import Papa from 'papaparse';
import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import { isPrintable, listed } from '../engine/words';
import { readText } from './text-file';

const SEPARATORS = [',', ';', '\t', '|'];

interface Row {
  line: number;
  cells: string[];
  unclosed: boolean;
}

/** A table's shape: `columns` maps each heading to a schema for its cell; `v.optional` lets a column be left out. */
interface TableShape<Columns extends v.ObjectEntries> {
  columns: Columns;
  /** Other spellings of headings, such as `{ Chr: 'Cha' }`. */
  aliases?: Record<string, string>;
}

export type Entry<Columns extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Columns, undefined>>;

const keyOf = (heading: string): string => heading.toLowerCase().replace(/[\s_-]+/g, '');

function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let read = 0;
  // Comments are blanked rather than skipped, to keep the line numbers.
  const uncommented = text.replace(/^[ \t]*#.*$/gm, '');
  // Papa Parse takes a quotation mark for text if a space comes before it.
  const tidy = uncommented.replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'gm'), '$1"').trimEnd();
  Papa.parse<string[]>(tidy, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      const cells = data.map((cell) => cell.trim().replace(/\s+/g, ' '));
      if (cells.some(Boolean) && !cells[0]?.startsWith('#')) rows.push({ line, cells, unclosed: errors.length > 0 });
      line += tidy.slice(read, meta.cursor).split('\n').length - 1;
      read = meta.cursor;
    },
  });
  return rows;
}

/** Finds the separator and the header together: the row that names the most columns. Any title above it is dropped. */
function fromHeader(text: string, headingOf: (cell: string) => string | undefined, wanted: number): Row[] {
  let best = { named: 0, rows: [] as Row[] };
  for (const separator of SEPARATORS) {
    const rows = rowsOf(text, separator);
    for (const [index, row] of rows.entries()) {
      const named = row.cells.filter(headingOf).length;
      if (named > best.named) best = { named, rows: rows.slice(index) };
    }
    if (best.named >= wanted) break;
  }
  return best.rows;
}

/** Reads a table as an editor or a spreadsheet saves it. Each entry comes with its line, for faults found later. */
export function readTable<Columns extends v.ObjectEntries>(
  path: string,
  { columns, aliases = {} }: TableShape<Columns>,
): (Entry<Columns> & { line: number })[] {
  const names = Object.keys(columns);
  const required = names.filter((name) => columns[name]?.type !== 'optional');
  const spellings = [...names.map((name) => [name, name] as const), ...Object.entries(aliases)];
  const known = new Map(spellings.map(([spelling, name]) => [keyOf(spelling), name]));
  const headingOf = (cell: string): string | undefined => known.get(keyOf(cell));

  const [header, ...rows] = fromHeader(readText(path), headingOf, required.length);
  if (!header) throw new FileFault(path, `no header row; it needs the columns ${listed(required)}`);
  const headings = header.cells.map(headingOf);
  const missing = required.filter((name) => !headings.includes(name));
  if (missing.length > 0) throw new FileFault(path, `the header lacks ${listed(missing)}`, header.line);
  const repeated = headings.find((name, index) => name && headings.indexOf(name) < index);
  if (repeated) throw new FileFault(path, `the column ${repeated} appears twice`, header.line);

  const schema = v.object(columns);
  return rows.map(({ line, cells, unclosed }) => {
    if (unclosed) throw new FileFault(path, 'a quotation mark is out of place or never closed', line);
    const stray = cells.findIndex((cell, index) => cell && !header.cells[index]);
    if (stray >= 0) throw new FileFault(path, `column ${stray + 1} has no heading for "${cells[stray]}"`, line);

    const named = headings.flatMap((name, index) => (name ? [[name, cells[index] ?? ''] as const] : []));
    const garbled = named.find(([, cell]) => !isPrintable(cell));
    if (garbled) throw new FileFault(path, `column ${garbled[0]}: holds a control character`, line);
    const filled = named.filter(([name, cell]) => cell || required.includes(name));
    const result = v.safeParse(schema, Object.fromEntries(filled));
    if (result.success) return { ...result.output, line };
    const [issue] = result.issues;
    const found = issue.path?.[0]?.value;
    throw new FileFault(
      path,
      `column ${issue.path?.[0]?.key}: ${issue.message}${found ? `, not "${found}"` : ''}`,
      line,
    );
  });
}
