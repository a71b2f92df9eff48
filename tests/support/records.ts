import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { unwrap } from '#engine/result.ts';
import { cellName, cellsOf, chainOwner } from '#games/hex/board.ts';
import { readRecords } from '#games/hex/records/read.ts';
import { momentAt } from '#games/hex/records/replay.ts';
import { endOfLine } from '#games/hex/records/tree.ts';

/** The end of each fixture's main line: size, Black's cells, White's cells, and any chain. */
export const ENDS = {
  'annotated.sgf': '4x4 c2,c3,b4 b1,b3',
  'old-hexgui.sgf': '3x3 c1,b2,b3 a2,a3 first',
  'benzene.sgf': '3x3 b1,a3,c3 a2,b2,c2 second',
  'oblong-set-up.sgf': '4x3 a1,a3,d3 c1,d1,b2',
  'white-first.sgf': '3x3 c2 a1,b3',
  'little-golem.txt': '13x13 c4 m1,j9',
  'hexworld.txt': '11x11 c10,k11 c1,d2',
};

export const fixturePath = (name) =>
  fileURLToPath(new URL(`../fixtures/records/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

export function firstGame(input) {
  const games = readRecords(input);
  return games.ok ? games.value[0].read() : games;
}

export const opened = (input) => unwrap(firstGame(input));

export function endOf(record) {
  const { board } = momentAt(record, endOfLine(record.root));
  const names = (seat) => cellsOf(board, seat).map((cell) => cellName(board, cell));
  const size = `${board.columns}x${board.rows}`;
  return [size, names('first'), names('second'), chainOwner(board) ?? ''].join(' ').trim();
}
