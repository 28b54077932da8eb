import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These install programs from the registry, so they run only with `--mode installed`. */
const INSTALLED = 'packages/*/src/**/*.installed.test.ts';

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '#scratch': fileURLToPath(new URL('scripts/testing/scratch.mjs', import.meta.url)) } },
  test: {
    ...(mode === 'installed'
      ? { include: [INSTALLED], testTimeout: 600_000, hookTimeout: 600_000, fileParallelism: false }
      : { include: ['packages/*/src/**/*.test.ts'], exclude: [INSTALLED], testTimeout: 180_000, hookTimeout: 180_000 }),
    // Many tests wait for a process or a timer, so two cores have room for a second worker.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    setupFiles: ['scripts/testing/setup.mjs'],
    restoreMocks: true,
  },
}));
