// The first moves that win on small square boards. Pages may read this: it loads no solver.
import { WINNING_OPENINGS } from './openingsTable.ts';

/** The cells' names, row by row, for ordinary Hex with no swap. Undefined past the table. */
export function winningOpenings(side: number): readonly string[] | undefined {
  return WINNING_OPENINGS[side]?.split(' ');
}

/** Other people's results, past what our solver has computed. The engine never answers from these. */
export const PUBLISHED_OPENINGS: Readonly<Record<number, { cells: string[]; source: string }>> = {
  8: {
    cells:
      'h1 g2 h2 b3 c3 d3 e3 f3 g3 b4 c4 d4 e4 f4 g4 h4 a5 b5 c5 d5 e5 f5 g5 b6 c6 d6 e6 f6 g6 a7 b7 a8'.split(
        ' ',
      ),
    source: 'Henderson, Arneson and Hayward in 2009',
  },
};
