import type { BookView } from '#games/hex/figures/stealing/narration.ts';
import type { Copy, Side } from '#games/hex/stealing.ts';
import type { HexView } from '#games/hex/view.ts';

/** The real game, the imagined one and the book. Its targets are `a-0` to `b-15`. */
export interface TwoGames {
  readonly views: Record<Side, HexView>;
  readonly book?: BookView;
  readonly copy?: Copy | undefined;
}

export const spotId = (side: Side, cell: number): string => `${side}-${cell}`;
export const spotOf = (id: string): [Side, number] => [id[0] as Side, Number(id.slice(2))];
