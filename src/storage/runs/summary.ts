import * as v from 'valibot';
import { SUMMARY, type Summary } from '../../engine/run/scores';
import { readBytes } from '../text-file';
import { orNothing } from './files';
import { PACKED_LIMIT, sealOf, VERSION } from './format';
import { parseLine, type RunFile, readRunFile } from './run-file';
import { HEAD } from './unpack';

// A closed run carries its summary as gzip's comment, so that it can be listed without being unpacked.

const [FLAGS, HAS_COMMENT] = [3, 0x10];

export function summaryOf({ header: { setup, rules, started }, save: { marks, saved, standing } }: RunFile): Summary {
  const { game, seed, skill, name, vows, hero } = setup;
  return { game, seed, skill, name, vows, hero: hero !== null, rules, marks, started, saved, ...standing };
}

/** The seal covers the rest of the file, so a summary is never believed of a file that is damaged or of another format. */
const commentOf = (line: string, rest: Buffer): string => `${line}\n${sealOf(`${VERSION} ${line}`, rest)}`;

export function withSummary(packed: Buffer, file: RunFile): Buffer {
  const [head, rest] = [Buffer.from(packed.subarray(0, HEAD)), packed.subarray(HEAD)];
  head[FLAGS] = HAS_COMMENT;
  return Buffer.concat([head, Buffer.from(`${commentOf(JSON.stringify(summaryOf(file)), rest)}\0`), rest]);
}

function summaryIn(bytes: Buffer): Summary | undefined {
  if (bytes.toString('hex', 0, FLAGS) !== '1f8b08' || bytes[FLAGS] !== HAS_COMMENT) return undefined;
  const end = bytes.indexOf(0, HEAD);
  const comment = bytes.toString('utf8', HEAD, end);
  const [line = ''] = comment.split('\n', 1);
  return comment === commentOf(line, bytes.subarray(end + 1)) ? v.parse(SUMMARY, parseLine(line)) : undefined;
}

/** Throws a FileFault, as reading the whole run would. */
export const readSummary = (path: string): Summary =>
  orNothing(() => summaryIn(readBytes(path, PACKED_LIMIT))) ?? summaryOf(readRunFile(path));
