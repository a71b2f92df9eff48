// Every npm script starts here. This file and launcher/ run on Node 20 with nothing installed,
// so they are plain JavaScript, typed by JSDoc, and import only Node itself.
import { join } from 'node:path';
import { ensureDependencies, ensureNode } from './launcher/setup.mjs';
import { withLock } from './launcher/lock.mjs';
import { exitLike, root, run, say, withNodeOnPath } from './launcher/process.mjs';

try {
  const node = await withLock('setup', async () => {
    const found = await ensureNode();
    await ensureDependencies(found);
    return found;
  });
  const env = { ...withNodeOnPath(node), ASTRO_TELEMETRY_DISABLED: '1' };
  const task = [join(root, 'scripts', 'tasks.ts'), ...process.argv.slice(2)];
  exitLike(await run(node, task, { env, stdio: 'inherit' }));
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exit(1);
}
