import { build } from 'esbuild';

await build({
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/lib/caverns.js',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
});
