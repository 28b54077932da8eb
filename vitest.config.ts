import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '#scratch': fileURLToPath(new URL('scripts/testing/scratch.mjs', import.meta.url)) } },
  test: {
    include: ['packages/*/src/**/*.test.ts'],
    setupFiles: ['scripts/testing/setup.mjs'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    restoreMocks: true,
    unstubEnvs: true,
  },
});
