import { build } from 'esbuild';

async function exportsOf(path, resolveDir) {
  if (path.startsWith('node:')) return Object.keys(await import(path));
  const { metafile } = await build({
    stdin: { contents: `export * from '${path}';`, resolveDir },
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    metafile: true,
  });
  return Object.values(metafile.outputs)[0].exports;
}

/**
 * Sets up each of these modules only when something that it exports is first used, as `import defer` would. They are
 * named as they are imported, and none may be imported for a side effect.
 */
export const deferring = (paths) => ({
  name: 'deferring',
  setup(bundler) {
    bundler.onResolve({ filter: /./, namespace: 'file' }, ({ path, resolveDir }) =>
      paths.includes(path) ? { path, namespace: 'deferred', pluginData: resolveDir } : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'deferred' }, async ({ path, pluginData: resolveDir }) => {
      const names = await exportsOf(path, resolveDir);
      const getters = names.map((name) => `get ${name}() { return (loaded ??= require('${path}')).${name}; }`);
      return { contents: `let loaded; module.exports = { ${getters.join()} };`, resolveDir };
    });
  },
});
