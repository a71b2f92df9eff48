/** What is handed out: a page, as it stands. */
export interface Subject {
  readonly title: string;
  readonly route: string;
  /** The link's text after "#". Undefined where the state is too large for a link. */
  readonly fragment: string | undefined;
  /** A figure's state, or a match. A place in a lesson has none, and so no embed and no file. */
  readonly state?: unknown;
  /** The position on the board, in the notation, where there is one. */
  readonly position?: string | undefined;
  /** Takes a state from a file made on this page. Returns why it cannot, if it cannot. */
  readonly adopt?: (state: unknown) => string | undefined;
}
