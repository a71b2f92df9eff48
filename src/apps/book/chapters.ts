import type { Lesson } from '#authoring/course.ts';
import { typeset, type Chapter } from './typeset.ts';

/** A lesson is in two books, its own and the course's, and is rendered once for both. */
const done = new WeakMap<Lesson, Chapter>();

/** One after another, because a page tells its components of one lesson at a time. */
export async function chaptersOf(
  lessons: readonly Lesson[],
  render: (lesson: Lesson) => Promise<string>,
): Promise<(Lesson & Chapter)[]> {
  const chapters = [];
  for (const lesson of lessons) {
    const chapter = done.get(lesson) ?? typeset(await render(lesson), lesson.slug, lesson.number);
    done.set(lesson, chapter);
    chapters.push({ ...lesson, ...chapter });
  }
  return chapters;
}
