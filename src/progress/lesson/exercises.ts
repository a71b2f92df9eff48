// How a page's exercises and whatever saves them find each other.
import type { Result } from '#engine/result.ts';
import type { Answer, Attempt } from '#formats/progress/records.ts';

export interface Exercise {
  readonly id: string;
  readonly opening: object;
  state(): object;
  answer(): Answer;
  upgrade(stored: unknown): unknown;
  /** Upgrades and checks a stored state. */
  read(stored: unknown): Promise<Result<object>>;
  /** Sets the state. This is not a change. */
  show(state: object): void;
}

export interface Listener {
  started?(exercise: Exercise): void;
  changed?(exercise: Exercise): void;
}

/** Each exercise that has started, and whether the student has changed it. */
export const exercises = new Map<Exercise, boolean>();

/** Stays empty on a page that keeps nothing. */
export const listener: Listener = {};

export function tell(exercise: Exercise, isChanged: boolean): void {
  exercises.set(exercise, isChanged);
  listener[isChanged ? 'changed' : 'started']?.(exercise);
}

export function attemptAt(exercise: Exercise): Attempt {
  const { opening } = exercise;
  return { ...exercise.answer(), at: Date.now(), state: exercise.state(), opening };
}
