// What is kept of a student's work. docs/formats.md describes it.
import * as v from 'valibot';
import type { RecordKind } from '#platform/storage/collection.ts';

/** "open" has no answer just now. "written" is in the student's own words, which nothing marks. */
export const OUTCOMES = ['open', 'tried', 'right', 'written'] as const;

export interface Answer {
  readonly outcome: (typeof OUTCOMES)[number];
  /** Plain text that makes sense without the exercise, so it outlives any edit of the lesson. */
  readonly words: string;
}

export interface Attempt extends Answer {
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly state: object;
  /** The state before any answer, by which a changed question is noticed. */
  readonly opening: object;
}

export interface Work {
  readonly latest: Attempt;
  /** The first right attempt, or else the last one tried. "Another" does not undo it. */
  readonly best?: Attempt | undefined;
  /** Attempts that were replaced unseen: by an import, in another tab, or after an edit. */
  readonly others: readonly Attempt[];
}

export interface PlaceReached {
  readonly step: string;
  readonly at: number;
}

export interface Progress {
  /** By "lesson/exercise". */
  readonly work: ReadonlyMap<string, Work>;
  /** By lesson. */
  readonly places: ReadonlyMap<string, PlaceReached>;
}

/** A solved puzzle's id is this and its position, in words joined by hyphens. */
export const PUZZLE_WORK = 'puzzles/';

const LAST_DATE = 8.64e15;
const DEEPEST_STATE = 10;

function isShallow(value: unknown, depth = DEEPEST_STATE): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

export const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));
/** Each exercise checks its own state when it is restored. */
const state = v.pipe(
  v.unknown(),
  v.check((value) => typeof value === 'object' && value !== null && isShallow(value)),
) as v.GenericSchema<object>;
const attempt = v.object({
  outcome: v.picklist(OUTCOMES),
  words: v.string(),
  at: time,
  state,
  opening: state,
});

// lesson/jot.ts writes these two as well.
export const WORK: RecordKind<Work> = {
  name: 'work',
  version: 1,
  schema: v.object({ latest: attempt, best: v.optional(attempt), others: v.array(attempt) }),
};

export const PLACE: RecordKind<PlaceReached> = {
  name: 'place',
  version: 1,
  schema: v.object({ step: v.string(), at: time }),
};
