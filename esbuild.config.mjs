import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { deferring } from './esbuild.deferred.mjs';
import { licencesOf } from './esbuild.licences.mjs';

const STAND_INS = {
  // atomically would take over every signal just to tidy up drafts, and its writes here leave none behind.
  'when-exit': 'module.exports = () => {};',
  // blessed's index loads every widget through a computed `require`. blessed-contrib's line chart needs only these two.
  blessed: `exports.Node = require('blessed/lib/widgets/node'); exports.Box = require('blessed/lib/widgets/box');`,
  // The chart wants lodash only to find a scale, and is always given one.
  lodash: '',
  // blessed would start a process just to ask tmux its version, and gets by without an answer.
  child_process: '',
  // blessed's terminfo compiler, which kit/terminfo.ts does without.
  './tput': '',
  // blessed makes one assertion, and Node's module takes half a millisecond to load.
  assert: `exports.ok = (value) => value || require('node:assert').ok(value);`,
  // The chart's canvas uses two of this library's nine modules.
  'gl-matrix': `exports.mat2d = require('gl-matrix/src/gl-matrix/mat2d.js'); exports.vec2 = require('gl-matrix/src/gl-matrix/vec2.js');`,
};

// Most launches need one game, and no parser: the shipped assets are checked already, and saving follows the first frame.
const DEFERRED = [
  './caverns/game',
  './room/game',
  '../games/caverns/map/parse-map',
  '../games/caverns/pieces/parse-pieces',
  './table',
  '@exodus/bytes/encoding-lite.js',
  'atomically',
  'node:zlib',
  'smol-toml',
];

const slim = {
  name: 'slim',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(${Object.keys(STAND_INS).join('|')})$`) }, ({ path }) => ({
      path,
      namespace: 'slim',
    }));
    bundler.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /blessed.lib.unicode/.test(importer) ? { path: 'blessed', namespace: 'slim' } : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'slim' }, ({ path }) => ({ contents: STAND_INS[path], resolveDir: '.' }));
  },
};

const { metafile } = await build({
  entryPoints: {
    caverns: 'src/cli/main.ts',
    launch: 'src/storage/launch.ts',
    worker: 'src/cli/worker.ts',
    precheck: 'src/storage/precheck.ts',
  },
  outdir: 'dist/lib',
  bundle: true,
  platform: 'node',
  target: 'node26',
  format: 'cjs',
  // The launcher runs the bundle as a plain script, which has `require` but no `import()`.
  supported: { 'dynamic-import': false },
  minify: true,
  legalComments: 'none',
  metafile: true,
  plugins: [slim, deferring(DEFERRED)],
});

rmSync('dist/checked', { recursive: true, force: true });
execFileSync(process.execPath, ['dist/lib/precheck.js'], { stdio: 'inherit' });
rmSync('dist/lib/precheck.js');

writeFileSync('dist/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
