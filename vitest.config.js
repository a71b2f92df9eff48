import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** The file that builds whole sites takes longest, and must not be left to run alone at the end. */
class BuildsFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (moduleId.endsWith('build.test.ts') ? 0 : 1);
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    maxWorkers: 2,
    // Loading and warming the core once, and not for each file, saves a quarter of the time.
    isolate: false,
    sequence: { sequencer: BuildsFirst },
    // Node runs the core as it is, several times faster than through Vite's module runner.
    server: { deps: { external: [/\/src\/(engine|advice|games)\/(?!.*(figures|svelte|onPage))/] } },
    setupFiles: ['tests/support/seed.ts'],
    // Only a net for a test that hangs: some tests build a site, and none depends on speed.
    testTimeout: 300_000,
  },
});
