import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Compiling the bundle is a third of a launch, so the build keeps V8's compiled code beside it. V8 turns down a cache
// from another version of itself, but crashes on a damaged one: that is what the checksum is for.

const PROGRAM = join(__dirname, 'caverns.js');
const CACHE = join(__dirname, 'caverns.cache');
const SUM_BYTES = 4;

function checksum(bytes: Buffer): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = bytes.length;
  for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + (words[i] as number)) | 0;
  return sum;
}

function readCodeCache(): Buffer | undefined {
  try {
    const file = readFileSync(CACHE);
    const code = file.subarray(SUM_BYTES);
    return file.readInt32LE() === checksum(code) ? code : undefined;
  } catch {
    return undefined;
  }
}

const compiled = (cachedData?: Buffer): Script =>
  new Script(`(function(require,__dirname){${readFileSync(PROGRAM, 'utf8')}\n})`, { filename: PROGRAM, cachedData });

export function launch(): void {
  compiled(readCodeCache()).runInThisContext()(require, __dirname);
}

export function writeCodeCache(): void {
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-lazy');
  const script = compiled();
  setFlagsFromString('--lazy');
  const code = script.createCachedData();
  const sum = Buffer.alloc(SUM_BYTES);
  sum.writeInt32LE(checksum(code));
  writeFileSync(CACHE, Buffer.concat([sum, code]));
}
