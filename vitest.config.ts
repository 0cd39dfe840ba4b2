import { defineConfig } from 'vitest/config';

/** The tests that need nothing built, and start no program. */
const QUICK = ['test/{lib,functions,bin/local}/**/*.test.ts', 'test/released/routes.test.ts'];

const project = (name: string, include: string[], options: object = {}) => ({
  extends: true as const,
  test: { name, include, ...options },
});

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.ts'],
    // Limits for a hang, not measures of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    restoreMocks: true,
    unstubEnvs: true,
    maxWorkers: 2,
    tags: [{ name: 'thorough', description: 'Takes seconds, so `test:quick` leaves it out' }],
    projects: [
      // Not isolated, since loading the SDK and CDK for each file would take longer than its tests.
      project('quick', QUICK, { isolate: false }),
      project('built', ['test/{bin,infra,project,released}/*.test.ts'], {
        exclude: QUICK,
        isolate: false,
        // These tests start hundreds of programs, each of which would first parse that file.
        env: { NODE_EXTRA_CA_CERTS: '' },
        globalSetup: 'test/support/run-folder.ts',
      }),
      // A third worker runs while another waits for a timeout.
      project('faults', ['test/faults/*.test.ts'], { maxWorkers: 3, sequence: { groupOrder: 1 } }),
      project('browser', ['test/web/*.test.ts']),
      project('install', ['test/install/*.test.ts']),
    ],
  },
});
