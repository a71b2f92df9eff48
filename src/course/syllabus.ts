// The course as the pages about progress see it, and where a student stands in it.
import type { Lesson } from '#authoring/course.ts';
import type { Attempt, Progress, Work } from '#formats/progress/records.ts';

export interface Question {
  readonly id: string;
  /** Missing for a prediction. */
  readonly number?: number | undefined;
}

export interface Syllabus {
  readonly number: Lesson['number'];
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
  /** When the student last read or answered. 0 for a lesson not begun. */
  readonly at: number;
}

export function syllabusOf({ number, name, slug, title, outline }: Lesson): Syllabus {
  return {
    number,
    name,
    slug,
    title,
    steps: outline
      .filter(({ kind }) => kind === 'step')
      .map(({ id, title = id }) => ({ id, title })),
    questions: outline
      .filter(({ kind }) => kind === 'exercise')
      .map(({ id, number }) => ({ id, number })),
  };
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
  const place = progress.places.get(slug);
  return {
    marks,
    done: marks.filter((mark) => mark === 'done').length,
    step: steps.find(({ id }) => id === place?.step),
    at: Math.max(place?.at ?? 0, ...works.map((work) => work?.latest.at ?? 0)),
  };
}
