import { download } from '#platform/files.ts';
import { playerName } from '#games/hex/records/describe.ts';
import type { HexRecord } from '#games/hex/records/tree.ts';
import { writeSgf } from '#games/hex/records/writeSgf.ts';

/** Returns the file's name. */
export function saveSgf(record: HexRecord): string {
  const players = `${playerName(record, 'first')} ${playerName(record, 'second')}`;
  const words = players.match(/[\p{L}\p{N}]{1,20}/gu)?.slice(0, 4) ?? [];
  const name = `${['hex', record.size.columns, ...words].join('-')}.sgf`;
  download(name, writeSgf(record), 'application/x-go-sgf');
  return name;
}
