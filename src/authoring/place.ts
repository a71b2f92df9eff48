import type { Place } from '#figures/place.ts';
import type { Voice } from '#games/nim/voice.ts';
import { routes } from '#platform/address.ts';
import type { Lesson } from './course.ts';

/** What a page tells the components inside it, through `Astro.locals`. */
export interface PageContext {
  lesson?: Lesson;
  /** The id of the figure or exercise that this page shows by itself. */
  alone?: string;
  /** In the book, where a figure must show at once what its controls would lead to. */
  onPaper?: boolean;
}

export function placeOf({ lesson, alone }: PageContext, id: string): Place {
  if (!lesson) throw new Error(`"${id}" is a figure or an exercise, so it belongs in a lesson.`);
  const { kind, number } = lesson.outline.find((item) => item.id === id) ?? {};
  const noun = kind === 'figure' ? 'Figure' : 'Exercise';
  return {
    id,
    label: number ? `${noun} ${lesson.number}.${number}` : 'Predict',
    route: routes.figure(lesson.slug, id),
    alone: alone === id,
  };
}

export function voiceOf({ lesson }: PageContext): Voice {
  return !lesson || lesson.voice === 'values' ? 'nim-sum' : lesson.voice;
}

export function hasMetValues({ lesson }: PageContext): boolean {
  return lesson?.voice === 'values';
}
