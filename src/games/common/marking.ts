export interface Piece {
  /** For a screen reader. */
  readonly name: string;
  /** Written on it. */
  readonly label?: string | number | undefined;
  readonly isGone: boolean;
}

/** A button, and the move that it makes in words. */
export interface Order {
  readonly verb: string;
  readonly words: string;
}
