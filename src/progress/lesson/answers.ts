// Saves and restores one lesson's exercises.
import type { Collection } from '#platform/storage/collection.ts';
import { mergeWork, withAttempt } from '#formats/progress/merge.ts';
import type { Attempt, Work } from '#formats/progress/records.ts';
import { attemptAt, type Exercise } from './exercises.ts';

/** What to tell the student beside an exercise. */
export interface Notes {
  readonly work: Work | undefined;
  /** The exercise has been edited, and cannot show the stored answer. */
  readonly isStale?: boolean;
  /** Why the answer is not saved. */
  readonly trouble?: string | undefined;
}

export interface Answers {
  /** Work that the storage refused, which is still there to export. */
  readonly unsaved: ReadonlyMap<string, Work>;
  trouble(): string | undefined;
  /** Brings the exercise into line with what is stored. Returns whether that may have changed it. */
  restore(exercise: Exercise): Promise<boolean>;
  save(exercise: Exercise): void;
}

const text = (value: unknown): string => JSON.stringify(value);

/** Only shared fields count, so that a kind of exercise can gain one. */
function asksTheSame(opening: object, before: object): boolean {
  const was = new Map(Object.entries(before));
  return Object.entries(opening).every(
    ([name, value]) => !was.has(name) || text(was.get(name)) === text(value),
  );
}

/** A state can fit the schema and mean something else, as when the options have been shuffled. */
function showsAgain(exercise: Exercise, { opening, words }: Attempt, state: object): boolean {
  if (!asksTheSame(exercise.opening, Object(exercise.upgrade(opening)))) return false;
  exercise.show(state);
  return exercise.answer().words === words;
}

export function keepAnswers(
  collection: Collection<Work>,
  lesson: string,
  onnotes: (id: string, notes: Notes) => void,
): Answers {
  const unsaved = new Map<string, Work>();
  /** The stored attempt that each exercise was last told of, and whether it could show it. */
  const known = new Map<string, { attempt: string; isShown: boolean }>();
  let trouble: string | undefined;
  const stamp = ({ state, words }: Attempt): string => text([state, words]);

  function write(id: string, work: Work): void {
    const key = `${lesson}/${id}`;
    const written = collection.write(key, work);
    if (written.ok) unsaved.delete(key);
    else {
      unsaved.set(key, work);
      trouble = written.error;
    }
    onnotes(id, { work, trouble: written.ok ? undefined : written.error });
  }

  return {
    unsaved,
    trouble: () => (unsaved.size > 0 ? trouble : undefined),

    async restore(exercise) {
      const { id } = exercise;
      const work = collection.read(`${lesson}/${id}`);
      const waiting = unsaved.get(`${lesson}/${id}`);
      if (waiting) {
        // Another tab may have made room, or answered too.
        write(id, work ? mergeWork(waiting, work) : waiting);
        return false;
      }
      const attempt = work && stamp(work.latest);
      const isNews = attempt !== known.get(id)?.attempt;
      if (isNews) {
        const before = exercise.state();
        const read = work && (await exercise.read(work.latest.state));
        if (exercise.state() !== before) return false;
        const isShown = !!work && !!read?.ok && showsAgain(exercise, work.latest, read.value);
        if (!isShown) exercise.show(exercise.opening);
        if (attempt) known.set(id, { attempt, isShown });
        else known.delete(id);
      }
      onnotes(id, { work, isStale: known.get(id)?.isShown === false });
      return isNews;
    },

    save(exercise) {
      const { id } = exercise;
      const before = unsaved.get(`${lesson}/${id}`) ?? collection.read(`${lesson}/${id}`);
      const { attempt, isShown = false } = known.get(id) ?? {};
      const wasSeen = isShown && before !== undefined && attempt === stamp(before.latest);
      const latest = attemptAt(exercise);
      known.set(id, { attempt: stamp(latest), isShown: true });
      write(id, withAttempt(before, latest, wasSeen));
    },
  };
}
