import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  symlinkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { siteHandler } from '#cli/siteHandler.ts';
import { EDITION_ZIP } from '#platform/offlineNames.ts';
import { cli, root, startServer } from '../../support/cli.ts';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'nim and hex '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function server(args) {
  const started = await startServer(args);
  onTestFinished(started.stop);
  return started;
}

test('serves the course on loopback, adds a missing slash, and has a 404 page', async () => {
  const { address } = await server();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await fetch(`${address}play`)).url).toBe(`${address}play/`);
  const missing = await fetch(`${address}no/such/page/`);
  expect(missing.status).toBe(404);
  expect(await missing.text()).toContain('Page not found');
});

test('gives out nothing beyond the site, and survives odd requests', async () => {
  const { address } = await server();
  for (const path of ['..%2fpackage.json', '%2e%2e/package.json', '%00', '%']) {
    expect((await fetch(address + path)).status).toBe(404);
  }
  expect((await fetch(address, { headers: { Range: 'bytes=9-2' } })).status).toBe(200);
});

test('serves a folder’s own files only, follows a rebuild, and tells pages the room', async () => {
  const folder = scratch();
  const site = join(folder, 'site');
  mkdirSync(site);
  mkdirSync(`${site}-notes`);
  for (const file of ['site/index.html', 'site/404.html', `site/${EDITION_ZIP}`, 'site/.hidden']) {
    writeFileSync(join(folder, file), '<head></head>');
  }
  writeFileSync(join(folder, 'site-notes/marks.txt'), 'private');
  symlinkSync(`${site}-notes`, join(site, 'linked'), 'junction');
  const server = createServer(siteHandler(site, (port) => `http://room:${port}/`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address();
  const get = (path, options) => fetch(`http://127.0.0.1:${port}/${path}`, options);

  for (const path of [
    'linked/marks.txt',
    '..%2fsite-notes/marks.txt',
    '..%5csite-notes',
    '.hidden',
  ]) {
    expect((await get(path)).status, path).toBe(404);
  }
  const page = await get('');
  expect(await page.text()).toBe(`<head><meta name="room" content="http://room:${port}/"></head>`);
  expect(page.headers.get('content-encoding')).toBe('gzip');
  expect((await get('', { headers: { 'If-None-Match': page.headers.get('etag') } })).status).toBe(
    304,
  );
  expect((await get('', { method: 'POST' })).status).toBe(405);

  rmSync(site, { recursive: true });
  expect((await get('')).status).toBe(503);
  mkdirSync(site);
  writeFileSync(join(site, 'index.html'), 'rebuilt');
  expect(await (await get('')).text()).toBe('rebuilt');
});

test('says so when the usual port is taken, and refuses a chosen one', async () => {
  const first = await server([]);
  const second = await server([]);
  const { port } = new URL(first.address);
  expect(second.address).not.toBe(first.address);
  await expect.poll(second.errors, { timeout: 60_000 }).toContain(`Port ${port} is taken`);
  expect(cli(['--port', port]).stderr).toContain(
    `Port ${port} is taken or reserved. Choose another`,
  );
});

test.each(['/maths/nim/', 'maths/nim', 'https://school.example/maths/nim'])(
  'exports for the base %s',
  (base) => {
    const cwd = scratch();
    expect(cli(['export', 'site', '--base', base], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, 'site/404.html'), 'utf8')).toContain('href="/maths/nim/play/"');
    expect(existsSync(join(cwd, 'site/.nojekyll'))).toBe(true);
  },
);

test('names the cause when Git Bash has turned the base into a Windows path', () => {
  const { status, stderr } = cli(['export', scratch(), '--base', 'C:/Program Files/Git/maths/']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('leave out the first slash')]);
});

test('replaces its own earlier export, stale files and all', () => {
  const folder = scratch();
  cli(['export', folder]);
  const receipt = JSON.parse(readFileSync(join(folder, '.nim-and-hex.json'), 'utf8'));
  writeFileSync(
    join(folder, '.nim-and-hex.json'),
    JSON.stringify({ version: 1, files: [...receipt.files, 'old.js'] }),
  );
  writeFileSync(join(folder, 'old.js'), '');
  expect(cli(['export', folder]).status).toBe(0);
  expect([existsSync(join(folder, 'old.js')), existsSync(join(folder, 'index.html'))]).toEqual([
    false,
    true,
  ]);
});

test('refuses a folder that holds other files, and leaves it as it was', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'index.html'), 'mine');
  const { status, stderr } = cli(['export', folder]);
  expect(stderr).toContain('holds other files, such as index.html');
  expect([status, readdirSync(folder), readFileSync(join(folder, 'index.html'), 'utf8')]).toEqual([
    1,
    ['index.html'],
    'mine',
  ]);
});

test('refuses to export into the built site', () => {
  expect(cli(['export', join(root, 'dist', 'copy')]).stderr).toContain('in the built site itself');
});

test('the edition for a memory stick replaces an export, and takes no base', () => {
  const folder = scratch();
  cli(['export', folder]);
  expect(cli(['export', folder, '--offline', '--base', '/a/']).status).toBe(2);
  expect(existsSync(join(folder, 'sw.js'))).toBe(true);
  expect(cli(['export', folder, '--offline']).stdout).toContain('Open index.html');
  expect(existsSync(join(folder, 'sw.js'))).toBe(false);
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toContain('href="./play/index.html"');
});
