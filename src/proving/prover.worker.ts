import type { WorkReply, WorkRequest } from '#platform/workers.ts';
import { runJob, type Job } from './jobs.ts';

const MOST_MS = 20_000;

self.onmessage = ({ data: { id, job } }: MessageEvent<WorkRequest<Job>>): void => {
  const deadline = performance.now() + MOST_MS;
  const result = runJob(job, { outOfTime: () => performance.now() > deadline });
  self.postMessage({ id, result } satisfies WorkReply<unknown>);
};
