// How a step is cut into slides. A beat is one press of Next: a paragraph appears, or a figure.

export interface Beat {
  readonly kind: 'prose' | 'figure' | 'exercise';
  readonly words: number;
  /** A statement begins here, and would rather not begin at the foot of a slide. */
  readonly opens?: boolean;
}

export interface Slide {
  /** Its beats, by their places in the step. */
  readonly beats: readonly number[];
  readonly layout: 'prose' | 'beside' | 'figure' | 'exercise';
}

const MOST_WORDS = { prose: 80, beside: 48 };

export function slidesOf(beats: readonly Beat[]): Slide[] {
  const figure = beats.findIndex(({ kind }) => kind === 'figure');
  // A figure that follows a question may give its answer away, so it waits.
  const lastQuestion = beats
    .slice(0, Math.max(figure, 0))
    .findLastIndex(({ kind }) => kind === 'exercise');
  const slides: { beats: number[]; layout: Slide['layout']; words: number }[] = [];

  for (const [index, { kind, words, opens }] of beats.entries()) {
    if (kind !== 'prose') {
      slides.push({ beats: [index], layout: kind, words });
      continue;
    }
    const layout = figure >= 0 && index > lastQuestion ? 'beside' : 'prose';
    const last = slides.at(-1);
    const room = MOST_WORDS[layout] * (opens ? 0.8 : 1);
    if (last?.layout === layout && last.words + words <= room) {
      last.beats.push(index);
      last.words += words;
    } else {
      slides.push({ beats: [index], layout, words });
    }
  }
  return slides.map(({ beats, layout }) => ({ beats, layout }));
}
