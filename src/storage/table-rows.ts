import Papa from 'papaparse';

const SEPARATORS = [',', ';', '\t', '|'];

export interface TableRow {
  line: number;
  cells: string[];
  unclosed: boolean;
}

function split(text: string, delimiter: string): TableRow[] {
  const rows: TableRow[] = [];
  let line = 1;
  let read = 0;
  // Comments are blanked rather than skipped, to keep the line numbers.
  const uncommented = text.replace(/^[ \t]*#.*$/gm, '');
  // Papa Parse takes a quotation mark for text if a space comes before it.
  const tidy = uncommented.replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'gm'), '$1"');
  Papa.parse<string[]>(`${tidy}\n`, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      const cells = data.map((cell) => cell.normalize().trim().replace(/\s+/g, ' '));
      if (cells.some(Boolean) && !cells[0]?.startsWith('#')) rows.push({ line, cells, unclosed: errors.length > 0 });
      line += tidy.slice(read, meta.cursor).split('\n').length - 1;
      read = meta.cursor;
    },
  });
  return rows;
}

/**
 * Splits a table into rows, leaving out comments and empty ones. The separator and the header are found together: the
 * header is the row with the most headings in it.
 */
export function splitTable(
  text: string,
  headingsIn: (row: TableRow) => number,
): { rows: TableRow[]; header?: TableRow } {
  let best: ReturnType<typeof splitTable> = { rows: [] };
  let most = 0;
  for (const separator of SEPARATORS.filter((each, index) => index === 0 || text.includes(each))) {
    const rows = split(text, separator);
    for (const row of rows) {
      const count = headingsIn(row);
      if (count > most) [best, most] = [{ rows, header: row }, count];
    }
    // A title might hold a heading or two by chance, but no more.
    if (most > 2) break;
  }
  return best;
}
