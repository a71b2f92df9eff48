// What the Play page loads when a game is to leave it.
import type { Match } from '#gameplay/match.ts';
import { copyText } from '#platform/clipboard.ts';
import { recordOf } from '#gameplay/records.ts';
import { hexWorldLink } from '#games/hex/records/writeHexWorld.ts';
import { fileName } from '#games/hex/records/describe.ts';
import { writeSgf } from '#games/hex/records/sgf.ts';
import { download } from '#platform/files.ts';

interface Sent {
  readonly words: string;
  readonly link?: string;
}

const COLOUR_NOTE = 'Other programs call the first player Black, so the colours change places.';

export function saveMatch(match: Match): Sent {
  const record = recordOf(match);
  if (!record.ok) return { words: record.error };
  download(fileName(record.value), writeSgf(record.value), 'application/x-go-sgf');
  return { words: `Saved as ${fileName(record.value)}. ${COLOUR_NOTE}` };
}

export async function linkMatch(match: Match): Promise<Sent> {
  const record = recordOf(match);
  if (!record.ok) return { words: record.error };
  const link = hexWorldLink(record.value, record.value.shown ?? record.value.root);
  if (!link.ok) return { words: link.error };
  const { address, leftOut } = link.value;
  return { link: address, words: `${await copyText('link', address)} ${leftOut} ${COLOUR_NOTE}` };
}
