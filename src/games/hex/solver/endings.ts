import { cellsOf, emptyCells, neighbours, rowOf, type Board } from '../board.ts';

/**
 * For each way to fill the empty cells, 1 if the first player's sides are joined. Bit i of the
 * index gives the first player the i-th empty cell. The board must hold no chain yet.
 */
export function joinedEndings(board: Board): Uint8Array {
  const empty = emptyCells(board);
  const [top, bottom] = [0, board.rows - 1].map((row) =>
    board.cells.flatMap((_, cell) => (rowOf(board, cell) === row ? cell : [])),
  ) as [number[], number[]];
  const own = new Set(cellsOf(board, 'first'));

  /** The empty cells among these, or linked to these by the first player's stones. */
  function emptyReached(starts: number[]): number {
    const seen = new Set(starts);
    for (const cell of seen) {
      if (own.has(cell)) for (const next of neighbours(board, cell)) seen.add(next);
    }
    return empty.reduce((bits, cell, place) => (seen.has(cell) ? bits | (1 << place) : bits), 0);
  }

  const [atTop, atBottom] = [emptyReached(top), emptyReached(bottom)];
  const links = empty.map((cell) => emptyReached(neighbours(board, cell)));
  const joined = new Uint8Array(2 ** empty.length);
  for (let taken = 0; taken < joined.length; taken++) {
    let reached = taken & atTop;
    for (let waiting = reached; waiting !== 0;) {
      const place = 31 - Math.clz32(waiting);
      const fresh = (links[place] as number) & taken & ~reached;
      reached |= fresh;
      waiting ^= (1 << place) | fresh;
    }
    joined[taken] = reached & atBottom ? 1 : 0;
  }
  return joined;
}
