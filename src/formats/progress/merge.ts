// How two records of one exercise become one, with nothing that the student did left out.
import type { Attempt, PlaceReached, Progress, Work } from './records.ts';

function newestFirst(one: Attempt, other: Attempt): number {
  return other.at - one.at || one.words.localeCompare(other.words, 'en');
}

function bestOf(attempts: readonly (Attempt | undefined)[]): Attempt | undefined {
  const known = attempts.filter((attempt) => attempt !== undefined).sort(newestFirst);
  return (
    known.findLast(({ outcome }) => outcome === 'right') ??
    known.find(({ outcome }) => outcome === 'tried')
  );
}

/** Whether `attempt` adds nothing to `fuller`: the same answer, or the start of the same text. */
function isHeldIn(attempt: Attempt, fuller: Attempt): boolean {
  return attempt.outcome === 'written'
    ? fuller.outcome === 'written' && fuller.words.startsWith(attempt.words)
    : attempt.words === fuller.words;
}

function distinct(attempts: readonly Attempt[], latest: Attempt): Attempt[] {
  const kept: Attempt[] = [];
  for (const attempt of attempts.toSorted(newestFirst)) {
    const isNews = ![latest, ...kept].some((fuller) => isHeldIn(attempt, fuller));
    if (isNews && attempt.outcome !== 'open') kept.push(attempt);
  }
  return kept;
}

/** `wasSeen` says that the student had the stored attempt before them, and chose to change it. */
export function withAttempt(work: Work | undefined, latest: Attempt, wasSeen: boolean): Work {
  const best = bestOf([work?.best, work?.latest, latest]);
  if (!work || wasSeen) return { latest, best, others: work?.others ?? [] };
  return { latest, best, others: distinct([work.latest, ...work.others], latest) };
}

export function mergeWork(one: Work, other: Work): Work {
  const [newer, older] = newestFirst(one.latest, other.latest) <= 0 ? [one, other] : [other, one];
  return {
    latest: newer.latest,
    best: bestOf([one.best, other.best, one.latest, other.latest]),
    others: distinct([older.latest, ...one.others, ...other.others], newer.latest),
  };
}

function mergePlace(one: PlaceReached, other: PlaceReached): PlaceReached {
  return other.at > one.at ? other : one;
}

function union<Value>(
  ours: ReadonlyMap<string, Value>,
  theirs: ReadonlyMap<string, Value>,
  merge: (one: Value, other: Value) => Value,
): Map<string, Value> {
  const both = new Map(ours);
  for (const [id, value] of theirs) both.set(id, merge(ours.get(id) ?? value, value));
  return both;
}

export function mergeProgress(ours: Progress, theirs: Progress): Progress {
  return {
    work: union(ours.work, theirs.work, mergeWork),
    places: union(ours.places, theirs.places, mergePlace),
  };
}
