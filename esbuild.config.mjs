import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

const STAND_INS = {
  // blessed's index loads every widget through a computed `require`. blessed-contrib's line chart needs only these two.
  blessed: `exports.Node = require('blessed/lib/widgets/node'); exports.Box = require('blessed/lib/widgets/box');`,
  // The chart wants lodash only to find a scale, and is always given one.
  lodash: '',
  // blessed would start a process just to ask tmux its version, and gets by without an answer.
  child_process: '',
  // Node takes a millisecond to load this, for blessed's checks on itself.
  assert: 'exports.ok = exports.equal = () => {};',
  // The chart's canvas uses two of this library's nine modules.
  'gl-matrix': `exports.mat2d = require('gl-matrix/src/gl-matrix/mat2d.js'); exports.vec2 = require('gl-matrix/src/gl-matrix/vec2.js');`,
};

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

function licenceOf(folder) {
  const { name, version, license, author = 'its authors' } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : `${license} licence, copyright ${author.name ?? author}`}\n`;
}

const { metafile } = await build({
  entryPoints: { caverns: 'src/cli/main.ts', launch: 'src/storage/launch.ts' },
  outdir: 'dist/lib',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // The launcher runs the bundle as a plain script, which has `require` but no `import()`.
  supported: { 'dynamic-import': false },
  minify: true,
  legalComments: 'none',
  metafile: true,
  plugins: [slim],
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);
writeFileSync(
  'dist/LICENSES.txt',
  [...packages]
    .sort()
    .map(licenceOf)
    .join(`\n${'-'.repeat(80)}\n\n`),
);

createRequire(import.meta.url)('./dist/lib/launch.js').writeCodeCache();
