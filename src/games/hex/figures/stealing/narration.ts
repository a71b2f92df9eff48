// One sentence or two for each moment of a pair of games: what was done, where, and why.
import type { HexView } from '#games/hex/view.ts';
import { cellName, chainOwner, winningChain } from '#games/hex/board.ts';
import { otherSide, type Pair, type Side } from '#games/hex/stealing.ts';

/** What the two boards are called. In the proof they are the real game and the imagined one. */
export type Naming = 'boards' | 'proof';

export const TITLES: Record<Naming, Record<Side, string>> = {
  boards: { a: 'Board A', b: 'Board B' },
  proof: { a: 'A: real', b: 'B: imagined' },
};

/** Who places the black stones on each board, in the proof. */
export const PROOF_PLAYERS: Record<Side, string> = { a: 'The opponent', b: 'The stolen strategy' };

const letter = (side: Side): string => side.toUpperCase();

export function whatHappened({ a, last, due }: Pair, naming: Naming): string {
  if (!last) return 'Both boards are empty. White starts on both.';
  const [cell, here, there] = [cellName(a, last.cell), letter(last.on), letter(otherSide(last.on))];
  switch (last.kind) {
    case 'spare':
      return a.cells.filter(Boolean).length === 1
        ? `White has nothing to copy yet, so it puts a spare stone on A, at ${cell}. The star marks it.`
        : `White must still place a stone this turn, so it puts a new spare on A, at ${cell}.`;
    case 'black': {
      const who = naming === 'proof' ? PROOF_PLAYERS[last.on] : 'Black';
      const warning =
        due.kind === 'clash'
          ? ` Its reflection on A is ${cellName(a, due.cell)}, where the spare already stands!`
          : '';
      return `${who} plays ${cell} on ${here}.${warning}`;
    }
    case 'copy':
      return `White copies ${cellName(a, last.from)} from ${there} to ${cell} on ${here}, exchanging column and row so that Black’s sides become White’s.`;
    case 'clash':
      return `The stone that White needs is already on ${cell}, so it counts as the copy. It is no longer a spare.`;
  }
}

export function howItEnded({ a, due }: Pair, naming: Naming = 'boards'): string | undefined {
  if (due.kind !== 'over') return undefined;
  const blacks = chainOwner(a) === 'second' ? 'a' : 'b';
  if (naming === 'proof' && due.ending === 'one-each' && blacks === 'a') {
    return 'The opponent wins A, because B was lost. So the moves on B were not a winning strategy after all.';
  }
  return {
    'one-each': `Black wins ${letter(blacks)}, and the copy of that very chain wins ${letter(otherSide(blacks))} for White.`,
    spare:
      'White wins A, with the spare’s help. B is unfinished, but Black can no longer win both.',
    'black-alone': `Black wins ${letter(blacks)}, and White has no chain on either board.`,
  }[due.ending];
}

/** A board with its spare, any chain, and a ring on each end of the latest copy. */
export function viewOf(pair: Pair, side: Side): HexView {
  const { last, spare } = pair;
  const board = pair[side];
  const owner = chainOwner(board);
  const isCopy = last && 'from' in last;
  return {
    board,
    mirror: true,
    spare: side === 'a' ? spare : undefined,
    last: last?.on === side ? last.cell : undefined,
    chain: owner && winningChain(board, owner),
    ringed: isCopy ? [last.on === side ? last.cell : last.from] : [],
  };
}
