import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { afterAll, describe, expect, test } from 'vitest';
import { numberCell, textCell } from '../../src/storage/cells';
import { readTable } from '../../src/storage/table';

const folder = mkdtempSync(join(tmpdir(), 'caverns-table-'));
const path = join(folder, 'gear.csv');
afterAll(() => rmSync(folder, { recursive: true }));

function read(text: string | Buffer) {
  writeFileSync(path, text);
  const columns = { Name: textCell(20), 'Base price': numberCell(0, 99), Weight: v.optional(numberCell(1, 9)) };
  return readTable(path, { columns, aliases: { Cost: 'Base price' } });
}

describe('a table reads the same however it was saved', () => {
  test.each(
    Object.entries({
      commas: 'Name,Base price\n"Axe, old",7\n',
      semicolons: 'Name;Base price\nAxe, old;7',
      tabs: 'Name\tBase price\nAxe, old\t7',
      bars: 'Name|Base price\nAxe, old|7',
      Windows: '\ufeffName,Base price\r\n"Axe, old",7\r\n',
      'a title, with commas and a heading in it': 'Gear, by name\nName\n\nName;Base price\nAxe, old;7',
      "a spreadsheet's separator line": 'sep=;\nName;Base price\nAxe, old;7',
      'empty rows and columns': ',,,\n,Name,Base price,\n,,,\n,"Axe, old",7,\n\n',
      'comments, plain and quoted': '# it\'s "open\nName,Base price\n"# one, two",\n"Axe, old",7',
      'other order, case and spacing': ' BASE_PRICE ; name \n 7 ; Axe,   old ',
      'spaces round quotes': '"Base price" , "Name"\n "7" , "Axe, old" ',
      'UTF-16': Buffer.from('\ufeffName\tBase price\r\nAxe, old\t7\r\n', 'utf16le'),
      'UTF-16, high byte first': Buffer.from('\ufeffName;Base price\nAxe, old;7', 'utf16le').swap16(),
      'a total and a source below': 'Name;Cost\nAxe, old;7\nTotal;7\n\nSource: my notes',
      'a second header': 'Name;Cost\nAxe, old;7\n\nMore gear\nWeight;Name;Cost',
      'a column unlike any of ours': 'Name;Cost;Page;Maker\nAxe, old;7;3;Tom',
      'an alias': 'Name;Cost\nAxe, old;7',
      'a column of notes': 'Name;Notes;Base price\nAxe, old;rusty;7',
      'an empty optional cell': 'Name;Base price;Weight\nAxe, old;7;',
    }),
  )('%s', (_, text) => {
    expect(read(text)).toEqual([{ Name: 'Axe, old', 'Base price': 7, line: expect.any(Number) }]);
  });
});

test('quotation marks within a cell are kept', () => {
  expect(read('Name,Base price\n"Axe, ""Old"" Tom",7')[0].Name).toBe('Axe, "Old" Tom');
});

test('lines are counted through comments, blanks and cells that span lines', () => {
  const entries = read('# gear\nName,Base price\n\n"Old\naxe",7\n# more\nSword,9');
  expect(entries.map(({ line }) => line)).toEqual([4, 7]);
});

describe('a fault names the file and the cause', () => {
  test.each([
    ['', ': no header row; it needs the columns Name and Base price'],
    ['Name,Weight\nAxe,1', ', line 1: the header lacks Base price'],
    ['Name,Cost,Base price\nAxe,1,2', ', line 1: the column Base price appears twice'],
    ['Name,Cost\nAxe,1\n"Sword,2', ', line 3: a quotation mark is out of place or never closed'],
    ['Name,Cost\nAxe, old,7', ', line 2: column 3 has no heading for "7"'],
    ['Name,Cost\nAxe\x1b[2J,7', ', line 2: column Name: holds a control character'],
    ['Name,Cost\nAxe,lots', ', line 2: column Base price: must be a whole number from 0 to 99, not "lots"'],
    [Buffer.from('Name,Cost\nÉpée,7', 'latin1'), ', line 2: not UTF-8 text'],
    [Buffer.from('Name,Cost\nAxe,7', 'utf16le'), ', line 1: not UTF-8 text'],
    ['Name,Cost,Wieght\nAxe,7,1', ', line 1: column 3: is "Wieght" meant to be Weight?'],
    ['Name,Cost,Wgt\nAxe,7,1', ', line 1: column 3: is "Wgt" meant to be Weight?'],
    ['Name,Cost,Weight (kg)\nAxe,7,1', ', line 1: column 3: is "Weight (kg)" meant to be Weight?'],
    ['Nmae,Cost\nAxe,7', ', line 1: column 1: is "Nmae" meant to be Name?'],
    ['Axe,7\nName,Cost\nSword,9', ', line 1: this row is above the header'],
    ['Name,Cost\nAxe,7\nDrawn up by Tom,', ', line 3: "Drawn up by Tom" stands alone'],
    ['Name,Cost\nAxe,7\nDraft', ', line 3: "Draft" stands alone'],
    [`Name,Cost\n${'Axe,7\n'.repeat(2001)}`, ', line 2002: more than the limit of 2000 rows'],
    [`Name,Cost${',Notes'.repeat(99)}\nAxe,7`, ', line 1: more than the limit of 100 columns'],
    ['x'.repeat(2 ** 20 + 1), ': larger than the limit of 1 MB'],
  ])('%#', (text, problem) => {
    expect(() => read(text)).toThrow(path + problem);
  });
});
