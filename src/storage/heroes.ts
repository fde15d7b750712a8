import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import { listed, printable } from '../engine/words';
import { completed } from '../heroes/advancement';
import { numberedName } from '../heroes/names';
import type { Rulebook } from '../heroes/rulebook';
import type { Sheet } from '../heroes/sheet';
import { basicSheetSchema, sheetSchema } from '../heroes/sheet-schema';
import { loadRulebook } from './chr-files';
import { dataPath } from './paths';
import { causeOf, readText } from './text-file';
import { writeWhole } from './write-whole';

const FORMAT = 1;

export interface SavedHero {
  path: string;
  sheet: Sheet;
}

const folded = (name: string): string => name.trim().normalize('NFC').toLowerCase();

/** One line of JSON: what a hero's file holds, and what `caverns hero --json` prints. */
export const heroJson = (sheet: Sheet): string => JSON.stringify({ format: FORMAT, ...sheet });

/** Only a sheet from the first release needs the rulebook, so it is read when one turns up. */
function rulebookWhenNeeded(folder: string | undefined): () => Rulebook {
  let book: Rulebook | undefined;
  return () => {
    book ??= loadRulebook(folder);
    return book;
  };
}

function checked<T>(schema: v.GenericSchema<unknown, T>, data: unknown, path: string): T {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const problem = [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
  throw new FileFault(path, `not a sound hero (${printable(problem).slice(0, 120)})`);
}

function readHero(path: string, book: () => Rulebook): Sheet {
  const text = readText(path);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    const several = /^\{.*\}\n\s*\{/.test(text);
    const cause = printable((error as Error).message);
    throw new FileFault(path, several ? 'holds several heroes; keep one line of it' : `not a hero's file (${cause})`);
  }
  if (!v.is(v.object({ format: v.number() }), data))
    throw new FileFault(path, `not a hero's file (no number under "format")`);
  if (data.format > FORMAT) throw new FileFault(path, 'written by a newer version of Treasure Caverns');
  if ('increases' in data) return checked(sheetSchema, data, path);
  return completed(checked(basicSheetSchema, data, path), book());
}

function heroFiles(faults: FileFault[]): string[] {
  const folder = dataPath('heroes');
  try {
    const files = existsSync(folder) ? readdirSync(folder) : [];
    return files.filter((file) => file.endsWith('.json')).map((file) => dataPath('heroes', file));
  } catch (error) {
    faults.push(new FileFault(folder, causeOf(error)));
    return [];
  }
}

/** The saved heroes, by name. A damaged file is reported and left alone, and hides no other. */
export function listHeroes(chrFolder?: string): { heroes: SavedHero[]; faults: FileFault[] } {
  const book = rulebookWhenNeeded(chrFolder);
  const heroes: SavedHero[] = [];
  const faults: FileFault[] = [];
  for (const path of heroFiles(faults)) {
    try {
      heroes.push({ path, sheet: readHero(path, book) });
    } catch (error) {
      if (!(error instanceof FileFault)) throw error;
      faults.push(error);
    }
  }
  heroes.sort((a, b) => (folded(a.sheet.name) < folded(b.sheet.name) ? -1 : 1));
  return { heroes, faults };
}

/** A name never becomes a path: only its plain letters and its hash do. */
function pathFor(name: string): string {
  const hash = createHash('sha256').update(folded(name)).digest('hex').slice(0, 8);
  return dataPath('heroes', `${folded(name).replace(/[^a-z0-9]/g, '') || 'hero'}-${hash}.json`);
}

/** False if the file is there already, even if another copy of the game has only just made it. */
function create(path: string, text: string): boolean {
  let isMine = false;
  try {
    mkdirSync(dataPath('heroes'), { recursive: true });
    writeFileSync(path, '', { flag: 'wx' });
    isMine = true;
    writeWhole(path, text);
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    if (isMine) rmSync(path, { force: true });
    throw new FileFault(path, `can't be saved: ${causeOf(error)}`);
  }
}

/** Returns the hero as saved. Nobody is ever overwritten: a second Mira becomes "Mira 2". */
export function saveHero(original: Sheet): Sheet {
  const saved = new Map(listHeroes().heroes.map(({ sheet }) => [folded(sheet.name), sheet]));
  for (let copy = 1; ; copy += 1) {
    const sheet = { ...original, name: numberedName(original.name, copy) };
    const namesake = saved.get(folded(sheet.name));
    if (namesake ? isDeepStrictEqual(namesake, sheet) : create(pathFor(sheet.name), `${heroJson(sheet)}\n`))
      return sheet;
  }
}

export function deleteHero({ path }: SavedHero): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    throw new FileFault(path, `can't be deleted: ${causeOf(error)}`);
  }
}

/** Writes over the hero's own file, whole or not at all. */
export function updateHero({ path }: SavedHero, sheet: Sheet): SavedHero {
  try {
    writeWhole(path, `${heroJson(sheet)}\n`);
    return { path, sheet };
  } catch (error) {
    throw new FileFault(path, `can't be saved: ${causeOf(error)}`);
  }
}

/** The name is changed within the file, and then the file moved, so at no moment are there two heroes, or none. */
export function renameHero(saved: SavedHero, name: string): SavedHero {
  const path = pathFor(name);
  const isNamesake = (other: SavedHero): boolean =>
    other.path !== saved.path && folded(other.sheet.name) === folded(name);
  if (listHeroes().heroes.some(isNamesake) || (path !== saved.path && existsSync(path))) {
    throw new FileFault(name, 'another saved hero has that name');
  }
  const { sheet } = updateHero(saved, { ...saved.sheet, name });
  try {
    renameSync(saved.path, path);
    return { path, sheet };
  } catch (error) {
    throw new FileFault(saved.path, `holds the new name, but can't be moved: ${causeOf(error)}`);
  }
}

/** The saved hero of that name, in any letter case, or else the one in the first of `files` that exists. */
function find(name: string, files: string[], chrFolder: string | undefined): SavedHero {
  const { heroes } = listHeroes(chrFolder);
  const named = heroes.find(({ sheet }) => folded(sheet.name) === folded(name));
  if (named) return named;
  // A saved hero's own file, if it wasn't listed, is damaged: reading it says how.
  const path = [pathFor(name), ...files].find((each) => existsSync(each));
  if (path) return { path, sheet: readHero(path, rulebookWhenNeeded(chrFolder)) };
  const names = heroes.map(({ sheet }) => sheet.name);
  const some = names.length > 10 ? [...names.slice(0, 9), `${names.length - 9} more`] : names;
  const known = names.length > 0 ? `Saved: ${listed(some)}.` : 'Make one with "caverns hero".';
  throw new FileFault(printable(name), `no such saved hero${files.length > 0 ? ' or file' : ''}. ${known}`);
}

export const savedHeroNamed = (name: string, chrFolder?: string): SavedHero => find(name, [], chrFolder);

export const loadHero = (nameOrFile: string, chrFolder?: string): Sheet =>
  find(nameOrFile, [nameOrFile], chrFolder).sheet;
