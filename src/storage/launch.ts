import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Compiling the bundle is a third of a launch, so the build keeps V8's compiled code beside it. V8 turns down a cache
// from another version of itself, but crashes on a damaged one, so it starts with a checksum.

const PROGRAM = join(__dirname, 'caverns.js');
const CACHE = join(__dirname, 'caverns.cache');
const CHECKSUM_BYTES = 20;

const checksumOf = (code: Buffer): Buffer => createHash('sha1').update(code).digest();

function readCodeCache(): Buffer | undefined {
  try {
    const file = readFileSync(CACHE);
    const code = file.subarray(CHECKSUM_BYTES);
    return checksumOf(code).equals(file.subarray(0, CHECKSUM_BYTES)) ? code : undefined;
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
  // V8 compiles a function when it is first called, unless told otherwise. Only the build needs this module.
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-lazy');
  const script = compiled();
  setFlagsFromString('--lazy');
  const code = script.createCachedData();
  writeFileSync(CACHE, Buffer.concat([checksumOf(code), code]));
}
