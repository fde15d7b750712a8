import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { freshHome } from '../support/pty';

const ROOT = join(__dirname, '..', '..');
const BIOME = join(ROOT, 'node_modules', '@biomejs', 'biome', 'bin', 'biome');

const FORBIDDEN = {
  'engine/up.ts': "import '../games/catalogue';",
  'engine/hash.ts': "import 'node:crypto';",
  'engine/bare.ts': "import 'crypto';",
  'engine/ring-a.ts': "import type { B } from './ring-b'; export type A = B[];",
  'engine/ring-b.ts': "import type { A } from './ring-a'; export type B = { a: A };",
  'heroes/clock.ts': 'export const now = Date.now();',
  'heroes/order.ts': "export const order = 'a'.localeCompare('b');",
  'games/room/across.ts': "export * from '../caverns/game';",
  'games/room/chance.ts': 'export const roll = Math.random();',
  'games/caverns/uuid.ts': 'export const id = crypto.randomUUID();',
  'games/caverns/index.ts': "import 'rot-js';",
  'storage/up.ts': "export const later = import('../ui/share');",
  'ui/terminal/inside.ts': "import '../../games/caverns/delve';",
  'ui/plain/up.ts': "import '../terminal';",
  'ui/plain/draws.ts': "import 'blessed';",
  'cli/files.ts': "import 'node:fs/promises';",
};
const ALLOWED = {
  'engine/dice.ts': "import 'node:crypto'; import 'rot-js/lib/rng.js';",
  'games/catalogue.ts': "import './room/game'; import './caverns/game';",
  'storage/down.ts': "import 'node:fs'; import '../games/room/content'; export const now = Date.now();",
  'ui/terminal/down.ts': "import 'blessed'; import '../../games/catalogue'; import '../plain/output';",
};

test('the linter holds every layer rule, and no more', () => {
  // The clone's own path must not be taken for a layer.
  const clone = join(freshHome(), 'src', 'games', 'clone');
  for (const part of ['biome.json', 'lint', '.gitignore'])
    cpSync(join(ROOT, part), join(clone, part), { recursive: true });
  for (const [file, code] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(clone, 'src', file)), { recursive: true });
    writeFileSync(join(clone, 'src', file), code);
  }
  const { stdout } = spawnSync(process.execPath, [BIOME, 'lint', '--reporter=github'], {
    cwd: clone,
    encoding: 'utf8',
  });
  const faulted = [...stdout.replaceAll('\\', '/').matchAll(/^::error .*?file=(?:[^,]*\/)?src\/([^,]+)/gm)].map(
    ([, file]) => file,
  );
  expect(new Set(faulted)).toEqual(new Set(Object.keys(FORBIDDEN)));
});
