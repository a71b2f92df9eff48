// The place reached moves on as the student reads, and back only when they work there.
import type { Collection } from '#platform/storage/collection.ts';
import type { PlaceReached } from '#formats/progress/records.ts';
import type { Reading } from './start.ts';

export interface PlaceKeeper {
  step(): Element | undefined;
  /** Moves the place to the step that holds this exercise. */
  returnTo(id: string): void;
}

export function keepPlace(
  collection: Collection<PlaceReached>,
  lesson: string,
  reading: Reading,
  ontrouble: (trouble: string) => void,
): PlaceKeeper {
  const { steps } = reading;

  function storedIndex(): number {
    const place = collection.read(lesson);
    return steps.findIndex(({ id }) => id === place?.step);
  }

  function moveTo({ id }: Element): void {
    const written = collection.write(lesson, { step: id, at: Date.now() });
    if (!written.ok) ontrouble(written.error);
  }

  reading.reach = (step) => {
    if (steps.indexOf(step) > Math.max(storedIndex(), 0)) moveTo(step);
  };

  return {
    step: () => steps.slice(1)[storedIndex() - 1],
    returnTo(id) {
      const step = steps.find((found) => found.contains(document.getElementById(id)));
      if (step && step !== steps[storedIndex()]) moveTo(step);
    },
  };
}
