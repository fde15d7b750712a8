import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type ProjectConfig, type TestSpecification } from 'vitest/node';

/** These replace modules, and so need a process each. */
const MOCKING = ['tests/runs/limits.test.ts', 'tests/runs/losing.test.ts', 'tests/terminal/tips.test.ts'];

const SOURCE = `${import.meta.dirname.replaceAll('\\', '/')}/src/`;
const NAMED_IMPORT = /^import (\{[^}]*\}) from ("\.[^"]*");/gm;

/**
 * Vitest turns each use of an imported name into a call of a getter, which slows the rules and the bots.
 * This reads each name once. That is the same, since no imports form a ring and no export is reassigned.
 */
const importsReadOnce: Plugin = {
  name: 'imports-read-once',
  transform(code, id) {
    if (!id.startsWith(SOURCE)) return null;
    const readOnce = (_: string, names: string, path: string, at: number) =>
      `import * as import${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = import${at};`;
    // No line moves, so the source map still holds.
    return { code: code.replace(NAMED_IMPORT, readOnce), map: null };
  },
};

/** Vitest starts with the largest files, but these are small and slow: begun late, they would leave a core idle. */
const SLOW = /(balance|pieces-ways|bots|pool|seeds)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return sorted.sort((a, b) => Number(SLOW.test(b.moduleId)) - Number(SLOW.test(a.moduleId)));
  }
}

const project = (test: ProjectConfig) => ({
  plugins: [importsReadOnce],
  test: {
    ...test,
    setupFiles: ['tests/support/leave-no-trace.ts'],
    // Where it is set, reading the certificates is a third of each launch of the game, which uses no network.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // Generous, so that a busy machine fails nothing: speed belongs to the benchmark.
    testTimeout: 120_000,
    // rot-js ships ES modules in a package that doesn't declare them. The others are loaded afresh by one test.
    server: { deps: { inline: ['rot-js', 'atomically', 'stubborn-fs'] } },
  },
});

export default defineConfig({
  test: {
    projects: [
      // Loading the source for each file, and warming it up again, would be a quarter of the work.
      project({ name: 'shared', include: ['tests/**/*.test.ts'], exclude: MOCKING, isolate: false }),
      project({ name: 'alone', include: MOCKING }),
    ],
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
  },
});
