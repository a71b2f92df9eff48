import { describeBoard, type HexView } from '#games/hex/view.ts';
import { listed } from '#engine/words.ts';
import { cellName, mirrored } from '#games/hex/board.ts';
import type { Pair, Side } from '#games/hex/stealing.ts';
import { viewOf } from './narration.ts';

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
