// A phrase in the prose speaks to a figure by the figure's id.

export interface Cue {
  /** A position to set, in the notation. */
  readonly position?: string;
  /** A pile to light up, counted from 0. */
  readonly pile?: number;
  /** For a figure with steps: how many have been taken. */
  readonly step?: number;
}

const listeners = new Map<string, (cue: Cue) => void>();
/** Cues for figures that have not started yet. */
const waiting = new Map<string, Cue>();

export function followPhrase({ hash, dataset }: HTMLAnchorElement): void {
  const [figure, cue] = [hash.slice(1), JSON.parse(dataset.cue ?? '{}') as Cue];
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

/** Makes the prose's phrases speak to their figures. Without this they are plain links to them. */
export function followCues(): void {
  const wayBack = Object.assign(document.createElement('button'), {
    className: 'button primary way-back',
    textContent: 'Back to the text',
  });

  document.addEventListener('click', (event) => {
    const phrase = (event.target as Element).closest<HTMLAnchorElement>('a[data-cue]');
    if (!phrase) return;
    event.preventDefault();
    followPhrase(phrase);

    const figure = document.getElementById(phrase.hash.slice(1));
    figure?.scrollIntoView({ block: 'nearest' });
    // On a phone, reaching the figure can push the reader's sentence off the screen.
    const { top, bottom } = phrase.getBoundingClientRect();
    if (top >= 0 && bottom <= innerHeight) return;
    figure?.append(wayBack);
    wayBack.onclick = () => {
      wayBack.remove();
      phrase.scrollIntoView({ block: 'center' });
      phrase.focus();
    };
  });
}
