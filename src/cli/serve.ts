import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { quote } from '#engine/words.ts';
import { readArguments, UsageError } from './arguments.ts';
import { invitation, roomAddresses } from './hostBanner.ts';
import { siteHandler } from './siteHandler.ts';

export const DEFAULT_PORT = 4713;
const PORTS_TO_TRY = 20;
const LOOPBACK = '127.0.0.1';
/** A browser opens six connections, and a whole hall may scan the code at once. */
const BACKLOG = 2048;

export async function serve(siteFolder: string, args: string[]): Promise<number> {
  const { words, switches, values } = readArguments(args, { switches: ['host'], values: ['port'] });
  if (words[0]) throw new UsageError(`${quote(words[0])} is out of place. A command comes first.`);
  const chosenPort = values.get('port');
  const isOpen = switches.has('host');
  const address = isOpen ? '0.0.0.0' : LOOPBACK;

  // Asked for each page, because a laptop may join the room's network after it has started.
  const room = (port: number): string | undefined => (isOpen ? roomAddresses(port)[0] : undefined);
  const server = createServer(siteHandler(siteFolder, room));
  if (chosenPort === undefined) await listenNearDefault(server, address);
  else if (!(await listen(server, readPort(chosenPort), address))) {
    throw new Error(`Port ${chosenPort} is taken or reserved. Choose another with --port.`);
  }

  const { port } = server.address() as AddressInfo;
  const lines = [`Nim and Hex is at http://${LOOPBACK}:${port}/`];
  if (isOpen) lines.push(invitation(roomAddresses(port), process.stdout.isTTY));
  process.stdout.write(`${lines.join('\n')}\nPress Ctrl+C to stop.\n`);
  return 0;
}

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(`--port needs a number from 0 to 65535, not ${quote(text)}.`);
}

async function listenNearDefault(server: Server, address: string): Promise<void> {
  for (let port = DEFAULT_PORT; port < DEFAULT_PORT + PORTS_TO_TRY; port++) {
    if (await listen(server, port, address)) return;
    process.stderr.write(`Port ${port} is taken, so trying ${port + 1}.\n`);
  }
  throw new Error('No port near the usual one is free. Choose another with --port.');
}

/** False if the port is taken. */
async function listen(server: Server, port: number, address: string): Promise<boolean> {
  try {
    await once(server.listen({ port, host: address, backlog: BACKLOG }), 'listening');
    return true;
  } catch (error) {
    // Windows sets whole ranges of ports aside, and answers EACCES for those.
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' || code === 'EACCES') return false;
    throw error;
  }
}
