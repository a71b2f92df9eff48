import type { WorkReply, WorkRequest } from '#platform/workers.ts';
import type { PileRule } from '#engine/sequences/rule.ts';
import { createSequence, type Sequence } from '#engine/sequences/sequence.ts';
import { studyOf, type Study } from './study.ts';

export interface StudyJob {
  readonly rule: PileRule;
  readonly length: number;
  /** How many values the page has already. It is never sent fewer. */
  readonly known: number;
}

const SLICE_MS = 300;
const WORK_BETWEEN_CLOCK_CHECKS = 2_000_000;

/** Kept between jobs, so that each slice goes on from the last. */
let sequence: Sequence | undefined;

self.onmessage = ({ data: { id, job } }: MessageEvent<WorkRequest<StudyJob>>): void => {
  if (sequence?.rule.name !== job.rule.name) sequence = createSequence(job.rule);
  const deadline = performance.now() + SLICE_MS;
  sequence.grow(job.known);
  do sequence.grow(job.length, sequence.work() + WORK_BETWEEN_CLOCK_CHECKS);
  while (sequence.values().length < job.length && performance.now() < deadline);
  self.postMessage({ id, result: studyOf(sequence, job.length) } satisfies WorkReply<Study>);
};
