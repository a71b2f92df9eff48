// One sentence or two for each moment of a pair of games: what was done, where, and why.
import { describeBoard, type HexView } from '#games/hex/view.ts';
import {
  cellName,
  chainOwner,
  mirrorCell,
  mirrored,
  winningChain,
  withStone,
} from '#games/hex/board.ts';
import { otherSide, type Pair, type Side } from '#games/hex/stealing.ts';
import { listed } from '#engine/words.ts';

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

/** White's chain on a board. Where it can be, that is the reflection of Black's on the other. */
function whiteChain(pair: Pair, side: Side): { cells: number[]; isCopy: boolean } | undefined {
  const [board, other] = [pair[side], pair[otherSide(side)]];
  const copy = winningChain(other, 'second')?.map((cell) => mirrorCell(other, cell));
  if (copy?.every((cell) => board.cells[cell] === 'first')) return { cells: copy, isCopy: true };
  const cells = winningChain(board, 'first');
  return cells && { cells, isCopy: false };
}

/** Each clause is read off the boards, since a thief who forgets to reflect can end in any way. */
export function howItEnded(pair: Pair, naming: Naming = 'boards'): string | undefined {
  if (pair.due.kind !== 'over') return undefined;
  const [whites, blacks] = (['first', 'second'] as const).map((seat) =>
    (['a', 'b'] as const).find((side) => chainOwner(pair[side]) === seat),
  );
  if (!whites)
    return `Black wins ${letter(blacks as Side)}, and White has no chain on either board.`;
  if (!blacks) {
    const { a, spare } = pair;
    const needsSpare =
      whites === 'a' && spare !== undefined && !winningChain(withStone(a, spare, null), 'first');
    return `White wins ${letter(whites)}${needsSpare ? ', with the spare’s help' : ''}. ${letter(otherSide(whites))} is unfinished, but Black can no longer win both.`;
  }
  if (naming === 'proof' && blacks === 'a') {
    return 'The opponent wins A, because B was lost. So the moves on B were not a winning strategy after all.';
  }
  return whiteChain(pair, whites)?.isCopy
    ? `Black wins ${letter(blacks)}, and the copy of that very chain wins ${letter(whites)} for White.`
    : `Black wins ${letter(blacks)}. White wins ${letter(whites)} only by luck, with a chain that is no reflection of Black’s.`;
}

/** A board with its spare, any chain, and a ring on each end of the latest copy. */
export function viewOf(pair: Pair, side: Side): HexView {
  const { last, spare } = pair;
  const board = pair[side];
  const isCopy = last && 'from' in last;
  return {
    board,
    mirror: true,
    spare: side === 'a' ? spare : undefined,
    last: last?.on === side ? last.cell : undefined,
    chain: winningChain(board, 'second') ?? whiteChain(pair, side)?.cells,
    ringed: isCopy ? [last.on === side ? last.cell : last.from] : [],
  };
}

/** What the stealing proof leans on, in words that fit any game. */
export const FACTS = {
  noDraws: 'There are no draws',
  reflection: 'The copy is the same game, from the other seat',
  spare: 'A spare move never hurts',
} as const;

/** The button that leads on from each stage of the fold. */
export const FOLD_ACTIONS = ['Turn B over', 'Exchange its colours', 'Slide it onto A', 'Unfold'];
export const RECOLOURED = 2;
export const FOLDED = 3;

function leftOver({ a, b }: Pair): number[] {
  const image = mirrored(b);
  return [...a.cells.keys()].filter((cell) => a.cells[cell] !== image.cells[cell]);
}

export function foldedViews(pair: Pair, stage: number): Record<Side, HexView> {
  const [a, b] = [viewOf(pair, 'a'), viewOf(pair, 'b')];
  if (stage === 0) return { a, b };
  const odd = leftOver(pair);
  const matched = [...pair.a.cells.keys()].filter((cell) => !odd.includes(cell));
  return {
    a: {
      ...a,
      last: undefined,
      ...(stage === FOLDED ? { dimmed: matched, ringed: odd, chain: undefined } : { ringed: [] }),
    },
    b: { ...b, last: undefined, ringed: [], turned: true, recoloured: stage >= RECOLOURED },
  };
}

/** The two boards as they lie once B is turned and recoloured, for a reader who cannot see them. */
export function foldInWords({ a, b }: Pair): string {
  return `B is now ${describeBoard({ board: mirrored(b) })} A is ${describeBoard({ board: a })}`;
}

export function aboutFold(pair: Pair, stage: number): string {
  if (stage === 1)
    return 'B has turned over about its long diagonal. Its columns have become rows.';
  if (stage === RECOLOURED)
    return 'White and Black have changed places on B, sides and all. Now compare it with A.';
  const odd = leftOver(pair).map(
    (cell) => `${cellName(pair.a, cell)} (${cell === pair.spare ? 'the spare' : 'not yet copied'})`,
  );
  return `The stones that match fade away. Left over: ${listed(odd) || 'nothing'}.`;
}
