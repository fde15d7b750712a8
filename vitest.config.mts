import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: '100%',
    // Generous, so that a busy machine fails nothing: speed belongs to the benchmark.
    testTimeout: 120_000,
    // rot-js ships ES modules in a package that doesn't declare them. The others are loaded afresh by one test.
    server: { deps: { inline: ['rot-js', 'atomically', 'stubborn-fs'] } },
  },
});
