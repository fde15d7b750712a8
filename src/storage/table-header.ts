import editsBetween from 'damerau-levenshtein';
import * as v from 'valibot';
import type { FileFault } from '../engine/faults';
import { listed } from '../engine/words';
import type { TableRow } from './table-rows';

/** A table's shape: `columns` maps each heading to a schema for its cell; `v.optional` lets a column be left out. */
export interface TableShape<Columns extends v.ObjectEntries = v.ObjectEntries> {
  /** The first column names the entry. */
  columns: Columns;
  /** Other spellings of headings, such as `{ Chr: 'Cha' }`. */
  aliases?: Record<string, string>;
  /** Told of each column that is passed over, unless it is headed as notes. */
  onIgnored?: (remark: FileFault) => void;
}

const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** A slip of the fingers, a short form such as "Dmg", or the heading with more after it. */
function resembles(written: string, heading: string): boolean {
  if (written.length < 2) return false;
  if (written.startsWith(heading) || heading.endsWith(written)) return true;
  if (written.length > heading.length * 2) return false;
  const isShortForm = new RegExp(`^${[...written].map(RegExp.escape).join('.*')}`, 'u').test(heading);
  return isShortForm || editsBetween(written, heading).steps <= heading.length / 3;
}

/** Words that only this column takes, such as "d12", give it away under any heading. Numbers could be anything. */
const givesAway = (cells: string[], schema: v.GenericSchema): boolean =>
  cells.some((cell) => /\p{L}/u.test(cell)) && cells.every((cell) => !cell || v.is(schema, cell)) && !v.is(schema, '?');

/** Matches what is written in a header to a table's columns. */
export class Headings {
  private readonly spellings: Map<string, string>;

  constructor(private readonly shape: TableShape) {
    const own = Object.keys(shape.columns).map((name) => [name, name] as const);
    const all = [...own, ...Object.entries(shape.aliases ?? {})];
    this.spellings = new Map(all.map(([spelling, name]) => [keyOf(spelling), name]));
  }

  /** The column that each cell of the row names, if any. */
  of(row: TableRow): (string | undefined)[] {
    return row.cells.map((cell) => this.spellings.get(keyOf(cell)));
  }

  /** The headings that name no column and aren't marked as notes, by their place. */
  unknownIn(header: TableRow): [index: number, written: string][] {
    const names = this.of(header);
    return [...header.cells.entries()].filter(([index, text]) => text && !names[index] && !/^notes?\b/i.test(text));
  }

  get known(): string {
    return `The columns are ${listed(Object.keys(this.shape.columns))}`;
  }

  /** Other columns are the user's own notes, so one that was meant as ours would silently be passed over. */
  problemWith(header: TableRow, rows: TableRow[]): string | undefined {
    const names = this.of(header);
    const repeated = names.find((name, index) => name && names.indexOf(name) < index);
    if (repeated) return `the column ${repeated} appears twice`;
    const absent = [...this.spellings].filter(([, name]) => !names.includes(name));
    for (const [index, written] of this.unknownIn(header)) {
      const cells = rows.map((row) => row.cells[index] ?? '');
      const [, meant] =
        absent.find(([spelling]) => resembles(keyOf(written), spelling)) ??
        absent.find(([, name]) => givesAway(cells, this.shape.columns[name] as v.GenericSchema)) ??
        [];
      if (meant)
        return `column ${index + 1}: is "${written}" meant to be ${meant}? If not, head it "Notes". ${this.known}`;
    }
    return undefined;
  }
}
