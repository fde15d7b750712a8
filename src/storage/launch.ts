import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { CodeCache, nodeBuild } from './code-cache';

// Runs the bundle. Compiling it is a quarter of a launch, so the compiled code is kept beside it for the next one.
// Node does the same with module.enableCompileCache, but only from version 22.

/** All that a cache holds is loaded, and a new game is where the wait is felt. So each game has a cache of its own. */
function cacheName([command, ...words]: string[]): string {
  if (command !== 'play') return 'caverns.cache';
  return words.includes('room') ? 'play-room.cache' : 'play-caverns.cache';
}

const path = join(__dirname, 'caverns.js');
const source = readFileSync(path);
const cache = new CodeCache(join(__dirname, cacheName(process.argv.slice(2))), nodeBuild(), source);
const cachedData = cache.read();
const script = new Script(`(function(require,__dirname){${source}\n})`, { filename: path, cachedData });
let cachedBytes = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);

/** V8 compiles a function when it is first called, so the cache grows as more of the program is used. */
function growCache(): void {
  const code = script.createCachedData();
  if (code.length <= cachedBytes * 1.02) return;
  cache.write(code);
  cachedBytes = code.length;
}

script.runInThisContext()(require, __dirname);
if (cachedBytes === 0) setImmediate(growCache);
process.on('exit', growCache);
