// docs/classroom.md gives the method.
import { Agent, get } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { expect, open, test } from '../support/browser.ts';
import { startServer } from '../support/cli.ts';

const CLIENTS = 200;
const CONNECTIONS_EACH = 6;

function download(address, agent) {
  return new Promise((resolve, reject) => {
    get(address, { agent, headers: { 'Accept-Encoding': 'gzip' } }, (response) => {
      const { statusCode, headers } = response;
      response
        .toArray()
        .then((parts) => resolve({ statusCode, headers, body: Buffer.concat(parts) }), reject);
    }).on('error', reject);
  });
}

/** The page, then all that it asks for, over connections of this client's own. */
async function visit([page, ...rest]) {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS_EACH });
  try {
    const first = await download(page, agent);
    return [first, ...(await Promise.all(rest.map((address) => download(address, agent))))];
  } finally {
    agent.destroy();
  }
}

test(`${CLIENTS} clients load a lesson at once from --host, with no failure`, async ({ page }) => {
  const server = await startServer(['--host', '--port', '0']);
  try {
    const [, room = server.address] = /this network: (\S+)/.exec(server.printed) ?? [];
    const seen = new Map();
    page.on('response', (response) => {
      if (response.url().startsWith(room)) seen.set(response.url(), response.body());
    });
    await open(page, `${room}lessons/the-nim-sum/`);
    const [addresses, bodies] = [[...seen.keys()], await Promise.all(seen.values())];
    expect(addresses.length).toBeGreaterThan(10);

    const timed = async (clients) => {
      const start = performance.now();
      const visits = await Promise.all(Array.from({ length: clients }, () => visit(addresses)));
      return { visits, ms: performance.now() - start };
    };
    const [alone, together] = [await timed(1), await timed(CLIENTS)];

    const [replies] = alone.visits;
    for (const [index, { headers, body }] of replies.entries()) {
      const plain = headers['content-encoding'] ? gunzipSync(body) : body;
      expect(plain.equals(bodies[index]), addresses[index]).toBe(true);
    }
    const failures = together.visits.flatMap((all) =>
      all.filter(
        ({ statusCode, body }, index) => statusCode !== 200 || !body.equals(replies[index].body),
      ),
    );
    const kilobytes = replies.reduce((sum, { body }) => sum + body.length, 0) / 1000;
    console.log(
      `${CLIENTS} clients × ${addresses.length} files (${kilobytes.toFixed(0)} KB each): ${failures.length} failures in ${together.ms.toFixed(0)} ms, ${(together.ms / alone.ms).toFixed(0)} times one client's time`,
    );
    expect(failures).toHaveLength(0);
  } finally {
    server.stop();
  }
});
