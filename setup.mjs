// Lets `npm start`, `npm test` and `npm pack` work in a fresh clone, by installing the tools if any is missing or stale.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const manifestIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

const isInstalled = ([name, version]) =>
  existsSync(`node_modules/${name}/package.json`) && manifestIn(`node_modules/${name}`).version === version;

if (!Object.entries(manifestIn('.').devDependencies).every(isInstalled)) {
  console.error('Installing the build tools...');
  // The npm that called us passes on its settings, such as --global, and NODE_ENV=production would leave everything out.
  const flags = '--include=dev --no-global --no-dry-run --ignore-scripts --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(`npm ci ${flags}`, { shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
  process.exitCode = status ?? 1;
}
