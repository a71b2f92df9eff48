// The course as the pages about progress see it, and where a student stands in it.
import type { Attempt, Progress, Work } from '#formats/progress/records.ts';

export interface Question {
  readonly id: string;
  /** Missing for a prediction. */
  readonly number?: number | undefined;
}

export interface Syllabus {
  readonly number: number | string;
  readonly name: string;
  readonly slug: string;
  readonly title: string;
  readonly steps: readonly { readonly id: string; readonly title: string }[];
  readonly questions: readonly Question[];
}

export type Mark = 'done' | 'tried' | 'none';

export interface Standing {
  readonly marks: readonly Mark[];
  readonly done: number;
  /** Missing too where an edit has taken that step away. */
  readonly step: Syllabus['steps'][number] | undefined;
  /** When the student last read, played or answered. 0 for a lesson not begun. */
  readonly at: number;
}

interface Outlined extends Omit<Syllabus, 'steps' | 'questions'> {
  readonly outline: readonly (Question & { kind: string; title?: string | undefined })[];
}

export function syllabusOf({ number, name, slug, title, outline }: Outlined): Syllabus {
  const all = (wanted: string): Outlined['outline'] =>
    outline.filter(({ kind }) => kind === wanted);
  const steps = all('step').map(({ id, title = id }) => ({ id, title }));
  const questions = all('exercise').map(({ id, number }) => ({ id, number }));
  return { number, name, slug, title, steps, questions };
}

/** The attempt that speaks for an exercise, if it has been answered. */
export function shownAttempt(work: Work | undefined): Attempt | undefined {
  if (!work) return undefined;
  const { latest, best } = work;
  if (latest.outcome === 'written') return latest;
  return best ?? (latest.outcome === 'open' ? undefined : latest);
}

/** A prediction is done once it is made: it is there to be wrong sometimes. */
export function markOf(work: Work | undefined, { number }: Question): Mark {
  const attempt = shownAttempt(work);
  if (!attempt) return 'none';
  return attempt.outcome === 'tried' && number ? 'tried' : 'done';
}

export function standingIn({ slug, steps, questions }: Syllabus, progress: Progress): Standing {
  const works = questions.map(({ id }) => progress.work.get(`${slug}/${id}`));
  const marks = questions.map((question, index) => markOf(works[index], question));
  const figures = [...progress.figures].filter(([id]) => id.startsWith(`${slug}/`));
  const place = progress.places.get(slug);
  return {
    marks,
    done: marks.filter((mark) => mark === 'done').length,
    step: steps.find(({ id }) => id === place?.step),
    at: Math.max(
      place?.at ?? 0,
      ...figures.map(([, { at }]) => at),
      ...works.map((work) => work?.latest.at ?? 0),
    ),
  };
}
