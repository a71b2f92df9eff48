import { ESLint } from 'eslint';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isNewEnough } from '../../../scripts/launcher/setup.mjs';
import { root } from '../../support/cli.ts';

test('the launcher knows which Node the tools need', () => {
  const versions = [
    'v20.20.2',
    'v22.23.3',
    'v22.23.4',
    'v23.9.0',
    'v24.15.0',
    'v24.16.0',
    'v26.3.0',
    'v28.0.0',
  ];
  expect(versions.filter(isNewEnough)).toEqual(['v22.23.4', 'v24.16.0', 'v26.3.0', 'v28.0.0']);
});

test('the launcher passes on standard input and the exit status, and keeps standard output clean', () => {
  const { stdout, status } = spawnSync(
    process.execPath,
    [join(root, 'scripts/launch.mjs'), 'cli', 'solve', '--outcome'],
    {
      input: '1 1\nnonsense\n',
      encoding: 'utf8',
    },
  );
  expect([stdout, status]).toEqual(['nim 1 1: the player to move loses.\n', 1]);
});

test('the lockfile holds no download address', () => {
  expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

const eslint = new ESLint({ cwd: root });
test.each([
  ['src/engine/trial.ts', "import '#games/nim/rules.ts';", 'no-restricted-imports'],
  ['src/engine/trial.ts', "void import('../games/nim/rules.ts');", 'no-restricted-syntax'],
  ['src/engine/trial.ts', 'Math.random();', 'no-restricted-properties'],
  ['src/advice/trial.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['src/advice/trial.ts', 'performance.now();', 'no-restricted-globals'],
  ['src/activities/trial/model.ts', "import 'svelte';", 'no-restricted-imports'],
  ['src/activities/trial/model.ts', 'document.title = "";', 'no-restricted-globals'],
  ['src/games/trial/rules.ts', "import '#ui/focus.ts';", 'no-restricted-imports'],
  ['src/games/hex/trial.ts', "import './figures/painting.ts';", 'no-restricted-imports'],
  ['src/ui/trial.ts', "import '#gameplay/match.ts';", 'no-restricted-imports'],
  ['src/gameplay/trial.ts', "import '#games/hex/figures/painting.ts';", 'no-restricted-imports'],
  ['src/apps/play/trial.ts', "import '../records/Records.svelte';", 'no-restricted-imports'],
  ['src/course/trial.ts', 'void fetch("data.json");', 'no-restricted-globals'],
  ['src/course/trial.ts', 'new Worker("job.js");', 'no-restricted-globals'],
])('the linter holds the layers: %s may not %s', async (filePath, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
