import { constants, gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import { FileFault } from '../../engine/faults';
import { changed } from '../../engine/run/changes';
import type { Move } from '../../engine/run/move';
import { Recording } from '../../engine/run/recording';
import { printable } from '../../engine/words';
import { readBytes } from '../text-file';
import {
  FORMAT,
  HEADER,
  type Header,
  MOVE,
  PACKED_LIMIT,
  SAVE,
  type Save,
  sealOf,
  UNPACKED_LIMIT,
  VERSION,
} from './format';

export interface RunFile {
  path: string;
  header: Header;
  /** The latest save, and the state that all the saves add up to. */
  save: Save;
  state: unknown;
  /** The header's line, then the moves' lines, which only `recordingOf` reads. */
  lines: string[];
  isEdited: boolean;
}

interface Unpacked {
  text: string;
  isTorn: boolean;
}

const FOREIGN = 'not a Treasure Caverns run file';
const CUT_SHORT = 'this run file is cut short';
export const EDITED = 'this run file was changed after it was saved';

function unpack(path: string, bytes: Buffer, isTorn = false): Unpacked {
  try {
    const finishFlush = isTorn ? constants.Z_SYNC_FLUSH : constants.Z_FINISH;
    return { text: gunzipSync(bytes, { finishFlush, maxOutputLength: UNPACKED_LIMIT }).toString(), isTorn };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR' && !isTorn) return unpack(path, bytes, true);
    if (code === 'ERR_BUFFER_TOO_LARGE') {
      throw new FileFault(path, `unpacks to more than the limit of ${UNPACKED_LIMIT / 2 ** 20} MB`);
    }
    throw new FileFault(path, message === 'incorrect header check' ? FOREIGN : `this run file is damaged (${message})`);
  }
}

/** Parses a line with every control code in it turned to "?", whether written out or escaped. Line breaks stay. */
function parseLine(line: string): unknown {
  const isPlain = !/[^ -[\]-~]/.test(line);
  const escapes = /\\(?:u[\da-fA-F]{4}|[bfrt\\])/g;
  const tame = (code: string): string => JSON.stringify(printable(JSON.parse(`"${code}"`))).slice(1, -1);
  return JSON.parse(isPlain ? line : printable(line).replace(escapes, tame));
}

function checked<Schema extends v.GenericSchema>(schema: Schema, input: unknown, what: string): v.InferOutput<Schema> {
  if (!v.is(schema, input)) throw new Error(`${what} is malformed`);
  return input;
}

function parse(path: string, { text, isTorn }: Unpacked): RunFile {
  const version = text.match(new RegExp(`^\\{"format":"${FORMAT}","version":(\\d{1,9}),`))?.[1];
  if (!version) throw new FileFault(path, isTorn && text.length < 50 ? `${FOREIGN}, or cut short` : FOREIGN);
  if (Number(version) > VERSION) {
    throw new FileFault(path, `made by a newer Treasure Caverns (format ${version}); update the game to open it`);
  }

  const lines: string[] = [];
  const saves: Save[] = [];
  let [read, seal, isEdited] = [0, '', false];
  for (const { 0: found, index } of text.matchAll(/(?<=\n)"\w*"\n/g)) {
    const batch = text.slice(read, index);
    isEdited ||= found !== sealOf(seal, batch);
    const batchLines = batch.split('\n').slice(0, -1);
    saves.push(checked(SAVE, parseLine(batchLines.pop() ?? ''), 'a save'));
    for (const line of batchLines) lines.push(line);
    [read, seal] = [index + found.length, found];
  }
  const save = saves.at(-1);
  if (!save || (isTorn && !save.open)) throw new FileFault(path, CUT_SHORT);
  isEdited ||= read < text.length && !isTorn;

  const header = checked(HEADER, parseLine(lines[0] ?? ''), 'the header');
  const state = saves.reduce((before: unknown, next) => changed(before, next.state), undefined);
  return { path, header, save, state, lines, isEdited };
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

export const recordingOf = ({ path, header, save, lines }: RunFile): Recording =>
  reading(path, () => {
    const moves = lines.slice(1).map((line): Move => checked(MOVE, parseLine(line), 'a move'));
    if (moves.length === 0) throw new Error('the opening is missing');
    return new Recording(header.setup, header.rules === save.rules ? save.rules : null, save.marks, moves);
  });

/** Only verifying has a use for an edited file. */
export const inspectRunFile = (path: string): RunFile => parseRunFile(path, readBytes(path, PACKED_LIMIT));

export function readRunFile(path: string): RunFile {
  const file = inspectRunFile(path);
  if (file.isEdited) throw new FileFault(path, EDITED);
  return file;
}

export const loadRecording = (path: string): Recording => recordingOf(readRunFile(path));
