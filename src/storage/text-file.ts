import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FileFault } from '../engine/faults';

export const TEXT_LIMIT = 2 ** 20;

/** The system's own words for a failed file operation, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Reads a whole file, after checking that it is one and that it is within the limit. */
export function readBytes(path: string, limit: number): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('not a file');
    if (stats.size > limit) throw new Error(`larger than the limit of ${limit / 2 ** 20} MB`);
    return readFileSync(path);
  } catch (error) {
    throw new FileFault(path, causeOf(error));
  }
}

/** Reads a file that people edit: UTF-8, or UTF-16 with its byte-order mark. Every line ending becomes `\n`. */
export function readText(path: string): string {
  const text = legacyHookDecode(readBytes(path, TEXT_LIMIT)).replace(/\r\n?/g, '\n');
  const garbled = text.split('\n').findIndex((line) => /[\0\ufffd]/.test(line));
  if (garbled >= 0) throw new FileFault(path, 'not UTF-8 text; save it again as UTF-8', garbled + 1);
  return text;
}
