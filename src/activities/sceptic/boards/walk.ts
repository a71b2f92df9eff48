import type { HexView } from '#games/hex/view.ts';
import type { Point } from '#games/hex/walk.ts';

/** A painted Hex board, with targets that lie on its paths and its rim. */
export interface Walk {
  readonly view: HexView;
  readonly places?: readonly Place[];
  /** Points that the sentence speaks of. */
  readonly marked?: readonly Point[];
}

export interface Place {
  readonly id: string;
  readonly at: Point;
  readonly label: string;
}
