import { defineConfig } from 'vitest/config';

/** The tests that synthesise the stack, start programs, or wait for faults to play out. */
const SLOW = [
  'test/{bin,faults,stack}/*.test.ts',
  'test/released/{command-line,program,stack}.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.ts'],
    // Limits for a hang, not measures of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: [...SLOW, 'test/{browser,install}/**'],
          // Loading the SDK afresh for each file would take longer than the tests do.
          isolate: false,
          maxWorkers: 2,
          sequence: { groupOrder: 0 },
        },
      },
      { extends: true, test: { name: 'slow', include: SLOW, sequence: { groupOrder: 1 } } },
      { extends: true, test: { name: 'browser', include: ['test/browser/*.test.ts'] } },
      { extends: true, test: { name: 'install', include: ['test/install/*.test.ts'] } },
    ],
  },
});
