import * as v from 'valibot';
import { FileFault } from '../../engine/faults';
import { changed } from '../../engine/run/changes';
import type { RecordedMove } from '../../engine/run/move';
import { Recording } from '../../engine/run/recording';
import { NEWER_RULES } from '../../engine/run/upgrade';
import { isPrintable, printable } from '../../engine/words';
import { gameOf } from '../../games/catalogue';
import { readBytes } from '../text-file';
import { FORMAT, HEADER, type Header, MOVE, PACKED_LIMIT, SAVE, type Save, sealOf, VERSION } from './format';
import { FOREIGN, type Unpacked, unpack } from './unpack';

export interface RunFile {
  path: string;
  header: Header;
  /** The latest save, and the state that all the saves add up to. */
  save: Save;
  state: unknown;
  /** The header's line, and the moves' lines in batches, which only `recordingOf` reads. Each ends in a line break. */
  headerLine: Buffer;
  moveLines: Buffer[];
  /** The last seal, which stands for all that the file holds. */
  seal: string;
  isEdited: boolean;
  /** Whether a last batch was left out, as unsound. */
  isTorn: boolean;
}

export const EDITED = 'this run file was changed after it was saved';

/** Parses a line with every control code in it turned to "?", whether written out or escaped. Line breaks stay. */
export function parseLine(line: string): unknown {
  const isPlain = !/\\[ubfrt]/.test(line) && isPrintable(line);
  const escapes = /\\(?:u[\da-fA-F]{4}|[bfrt\\])/g;
  const sanitised = (code: string): string => JSON.stringify(printable(JSON.parse(`"${code}"`))).slice(1, -1);
  return JSON.parse(isPlain ? line : printable(line).replace(escapes, sanitised));
}

function checked<Schema extends v.GenericSchema>(schema: Schema, input: unknown, what: string): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input);
  if (!result.success) throw new Error(`${what} is malformed`);
  return result.output;
}

const BREAK = 0x0a;

/** Each batch of lines with its seal, which is the only kind of line that is a string. */
function* batchesIn(text: Buffer): Generator<[batch: Buffer, seal: string]> {
  for (let start = 0; ; ) {
    const end = text.indexOf('\n"', start) + 1;
    const next = end && text.indexOf(BREAK, end) + 1;
    if (!next) return;
    yield [text.subarray(start, end), text.toString('latin1', end, next)];
    start = next;
  }
}

/** Works on bytes, so that listing a run doesn't mean decoding its moves. */
function parse(path: string, { text, flaw }: Unpacked): RunFile {
  const version = text.toString('latin1', 0, 100).match(`^\\{"format":"${FORMAT}","version":(\\d{1,9}),`)?.[1];
  if (!version) throw new FileFault(path, flaw && text.length === 0 ? `this run file is ${flaw}` : FOREIGN);
  if (Number(version) > VERSION) {
    throw new FileFault(path, `made by a newer Treasure Caverns (format ${version}); update the game to open it`);
  }

  const headerLine = text.subarray(0, text.indexOf(BREAK) + 1);
  const moveLines: Buffer[] = [];
  const saves: Save[] = [];
  let [read, seal, isEdited] = [0, '', false];
  for (const [batch, found] of batchesIn(text)) {
    isEdited ||= found !== sealOf(seal, batch);
    const saveAt = batch.subarray(0, -1).lastIndexOf(BREAK) + 1;
    saves.push(checked(SAVE, parseLine(batch.toString('utf8', saveAt, batch.length - 1)), 'a save'));
    moveLines.push(batch.subarray(read === 0 ? headerLine.length : 0, saveAt));
    [read, seal] = [read + batch.length + found.length, found];
  }
  const save = saves.at(-1);
  const isTorn = flaw !== null;
  if (!save || (isTorn && !save.open)) throw new FileFault(path, `this run file is ${flaw ?? 'cut short'}`);
  isEdited ||= read < text.length && !isTorn;

  const header = checked(HEADER, parseLine(headerLine.toString().trimEnd()), 'the header');
  const state = saves.reduce((before: unknown, next) => changed(before, next.state), undefined);
  return { path, header, save, state, headerLine, moveLines, seal, isEdited, isTorn };
}

function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileFault) throw error;
    const cause = error instanceof SyntaxError ? 'a line is not JSON' : (error as Error).message;
    throw new FileFault(path, `this run file is damaged (${cause})`);
  }
}

/** Reads a run from its bytes, edited or not. */
export const parseRunFile = (path: string, bytes: Buffer): RunFile =>
  reading(path, () => parse(path, unpack(path, bytes)));

/** Unlike parsing, this keeps the fields that only an event's own game knows. */
function moveOf(line: string): RecordedMove {
  const move = parseLine(line);
  if (!v.is(MOVE, move)) throw new Error('a move is malformed');
  return move;
}

export function recordingOf({ path, header: { setup, rules }, save, moveLines }: RunFile): Recording {
  try {
    return reading(path, () => {
      const lines = moveLines.flatMap((batch) => batch.toString().split('\n').slice(0, -1));
      if (lines.length === 0) throw new Error('the opening is missing');
      return new Recording(setup, rules, save.marks, lines.map(moveOf), rules !== save.rules);
    });
  } catch (error) {
    // Newer rules may show things that this release has never heard of.
    throw save.rules > gameOf(setup.game).rules ? new FileFault(path, NEWER_RULES) : error;
  }
}

/** Only verifying has a use for an edited file. */
export const inspectRunFile = (path: string): RunFile => parseRunFile(path, readBytes(path, PACKED_LIMIT));

export function readRunFile(path: string): RunFile {
  const file = inspectRunFile(path);
  if (file.isEdited) throw new FileFault(path, EDITED);
  return file;
}

export const loadRecording = (path: string): Recording => recordingOf(readRunFile(path));
