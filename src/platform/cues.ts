// A phrase in the prose speaks to a figure by the figure's id.

export interface Cue {
  /** A position to set, in the notation. */
  readonly position?: string;
  /** A pile to light up, counted from 0. */
  readonly pile?: number;
  /** A whole state from a file, which may be too large for a link. */
  readonly state?: unknown;
}

const listeners = new Map<string, (cue: Cue) => void>();
/** Cues for figures that have not started yet. */
const waiting = new Map<string, Cue>();

export function sendCue(figure: string, cue: Cue): void {
  const listener = listeners.get(figure);
  if (listener) listener(cue);
  else waiting.set(figure, cue);
}

export function listenForCues(figure: string, listener: (cue: Cue) => void): () => void {
  listeners.set(figure, listener);
  const early = waiting.get(figure);
  waiting.delete(figure);
  if (early) listener(early);
  return () => listeners.delete(figure);
}
