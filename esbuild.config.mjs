import { build } from 'esbuild';

/** blessed's index loads every widget through a computed `require`. Nothing here needs more than these two. */
const SLIM = {
  blessed: `exports.Node = require('blessed/lib/widgets/node'); exports.Box = require('blessed/lib/widgets/box');`,
  // blessed-contrib's line chart wants lodash only to find a scale, and is always given one.
  lodash: '',
};

const slim = {
  name: 'slim',
  setup(bundler) {
    bundler.onResolve({ filter: /^(blessed|lodash)$/ }, ({ path }) => ({ path, namespace: 'slim' }));
    bundler.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /blessed.lib.unicode/.test(importer) ? { path: 'blessed', namespace: 'slim' } : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'slim' }, ({ path }) => ({ contents: SLIM[path], resolveDir: '.' }));
  },
};

await build({
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/lib/caverns.js',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  plugins: [slim],
});
