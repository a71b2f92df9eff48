// Solves every opening of the small boards, and writes the table that the pages read.
import { expertAnswer } from '#advice/experts.ts';
import { hexGame, hexSetUp } from '#games/hex/rules.ts';
import { emptyBoard } from '#games/hex/board.ts';
import { say } from './launcher/process.mjs';
import { writeGenerated } from './products.ts';

const LARGEST_SIDE = 7;
const TABLE = 'src/games/hex/openingsTable.ts';

export async function writeOpenings(): Promise<void> {
  const table: Record<number, string> = {};
  for (let side = 1; side <= LARGEST_SIDE; side++) {
    const state = hexSetUp(emptyBoard({ columns: side, rows: side }), 'first');
    const found = expertAnswer({ game: hexGame(), state }, { seed: 1, nodes: Infinity });
    if (!found.complete) throw new Error(`${side}×${side} was not solved. ${found.reason}`);
    table[side] = found.winningMoves.join(' ');
    say(`${side}×${side}: ${found.winningMoves.length} of the openings win.`);
  }
  const code = `export const WINNING_OPENINGS: Readonly<Record<number, string>> = ${JSON.stringify(table, null, 2)};`;
  await writeGenerated('openings', TABLE, code);
}
