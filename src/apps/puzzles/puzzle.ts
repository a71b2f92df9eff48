import type { Move } from '#engine/game.ts';
import { unwrap } from '#engine/result.ts';
import { cellName, neighbours, parseCell, rowOf, type Board } from '#games/hex/board.ts';

/** From the easiest. scripts/findPuzzles.ts says which a puzzle needs. */
export const IDEAS = ['bridge', 'edge-template', 'double-threat', 'ladder'] as const;
export type Idea = (typeof IDEAS)[number];

/** White is to move, and just one move wins. */
export interface Puzzle {
  /** In the notation. It also names the puzzle in a link, so the list can be reordered. */
  readonly position: string;
  readonly idea: Idea;
  readonly key: string;
}

export const ABOUT: Record<Idea, { readonly title: string; readonly hint: string }> = {
  bridge: {
    title: 'Bridge',
    hint: 'Find the stone that leaves only bridges between you and a chain, no two sharing a cell.',
  },
  'edge-template': {
    title: 'Edge template',
    hint: 'An edge template joins a stone on the third row to its side, if all eight of its cells are on the board and empty. Find where one fits, and make the link that is still missing.',
  },
  'double-threat': {
    title: 'Double threat',
    hint: 'Find a stone that threatens to connect in two ways with no cell in common. Black can stop only one.',
  },
  ladder: {
    title: 'Ladder',
    hint: 'You can push along beside one of your sides, and Black must block each time. Where does that end?',
  },
};

/**
 * A ladder: White pushes along beside a side, and Black blocks on the last row. These are the two
 * players' moves in turn, for as long as the way is clear. It is empty unless `key` stands
 * next to the last row, with just one of its two cells there taken by Black.
 */
export function ladderFrom(board: Board, key: Move): Move[] {
  const rung = unwrap(parseCell(board, key));
  const isAtSide = (cell: number): boolean => [0, board.rows - 1].includes(rowOf(board, cell));
  const onSide = isAtSide(rung) ? [] : neighbours(board, rung).filter(isAtSide);
  const [block, closed] = [null, 'second'].map((stone) =>
    onSide.find((cell) => board.cells[cell] === stone),
  );
  if (block === undefined || closed === undefined) return [];

  const moves: Move[] = [];
  for (let shift = 0; ; shift += block - closed) {
    const isClear = [rung, block].every(
      (cell) =>
        board.cells[cell + shift] === null && rowOf(board, cell + shift) === rowOf(board, cell),
    );
    if (!isClear) return moves;
    moves.push(cellName(board, rung + shift), cellName(board, block + shift));
  }
}

/** Black's block, while every move so far has followed the ladder. */
export function blockIn(ladder: readonly Move[], played: readonly Move[]): Move | undefined {
  return played.every((move, turn) => move === ladder[turn]) ? ladder[played.length] : undefined;
}
