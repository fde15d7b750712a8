import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { CodeCache, nodeBuild } from './code-cache';

// Runs the bundle. Compiling it is a quarter of a launch, so the compiled code is kept beside it for the next one.
// Node's own module.enableCompileCache leaves out the functions that are compiled later, and so saves half as much.

/** All that a cache holds is loaded, and a new game is where the wait is felt. So each game has a cache of its own. */
function cacheName([command, ...words]: string[]): string {
  if (command !== 'play') return 'caverns.cache';
  return words.includes('room') ? 'play-room.cache' : 'play-caverns.cache';
}

/** Small enough to take in the code of a rare event, such as opening a chest. */
const LEAST_GROWTH = 1.001;

const path = join(__dirname, 'caverns.js');
const source = readFileSync(path);
const cache = new CodeCache(join(__dirname, cacheName(process.argv.slice(2))), nodeBuild(), source);
const cachedData = cache.read();
// Joined as bytes, since joining strings would put the bundle on the heap twice.
const wrapped = Buffer.concat([Buffer.from('(function(require,__dirname){'), source, Buffer.from('\n})')]);
const script = new Script(wrapped.toString(), { filename: path, cachedData });
const cachedBytes = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);

/** V8 compiles a function when it is first called, so the cache grows as more of the program is used. */
function growCache(): void {
  const code = script.createCachedData();
  if (code.length > cachedBytes * LEAST_GROWTH) cache.write(code);
}

script.runInThisContext()(require, __dirname);
// No sooner, since a game would never give back the 5 MB that this takes.
process.on('exit', growCache);
