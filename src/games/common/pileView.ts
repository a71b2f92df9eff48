import type { Piles, Take } from './piles.ts';
import type { Skin } from './pileLayout.ts';

/** Everything that a picture of piles shows. */
export interface PileView {
  readonly piles: Piles;
  /** The piles when play began, so that taken matches leave a trace. */
  readonly start?: Piles;
  readonly skin?: Skin | undefined;
  /** How many piles are in bundles, from the top. */
  readonly bundled?: number;
  /** The matches that are about to go. */
  readonly going?: Take | undefined;
  readonly goingFromEvery?: bigint | undefined;
  /** Matches that have gone, though `piles` still counts them. */
  readonly gone?: Take | undefined;
  /** A pile that the text is talking about. */
  readonly lit?: number | undefined;
}
