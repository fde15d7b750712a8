import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { gunzipSync, gzipSync } from 'node:zlib';

// Compiling the bundle is a third of a launch, so the build keeps V8's compiled code beside it. V8 turns down a cache
// from another version of itself, but crashes on a damaged one, so it is wrapped in gzip for the checksum alone.

const PROGRAM = join(__dirname, 'caverns.js');
const CACHE = join(__dirname, 'caverns.cache');

function readCodeCache(): Buffer | undefined {
  try {
    const packed = readFileSync(CACHE);
    return gunzipSync(packed, { chunkSize: packed.length });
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
  writeFileSync(CACHE, gzipSync(script.createCachedData(), { level: 0 }));
}
