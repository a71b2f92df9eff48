import type { Lesson } from '#authoring/course.ts';
import { placeOf } from '#authoring/place.ts';
import type { Activity } from './subjects.ts';

export function activityOf(lesson: Lesson, id: string): Activity {
  const { label, route } = placeOf({ lesson }, id);
  const item = lesson.outline.find((found) => found.id === id);
  const step = lesson.outline.find((found) => found.id === item?.step);
  const name = item?.number ? label : `${lesson.name}, a prediction`;
  return { id, title: `${name}: ${item?.title ?? step?.title}`, route };
}
