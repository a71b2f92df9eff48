import { isHurried, runJob, type Job } from '#advice/jobs.ts';
import type { WorkReply, WorkRequest } from '#platform/workers.ts';

const MOST_SECONDS = 30;
/** Leaves time for the reply to be drawn within a second. */
const MOST_MS_FOR_A_MOVE = 900;
const MS_BETWEEN_REPORTS = 100;

self.onmessage = ({ data: { id, job } }: MessageEvent<WorkRequest<Job>>): void => {
  const reply = (message: WorkReply<unknown>): void => self.postMessage(message);
  const started = performance.now();
  const mostMs = isHurried(job) ? MOST_MS_FOR_A_MOVE : 1000 * (job.seconds ?? MOST_SECONDS);
  let reported = started;

  function outOfTime(progress: number): boolean {
    const now = performance.now();
    if (now - reported > MS_BETWEEN_REPORTS) {
      reported = now;
      reply({ id, progress });
    }
    return now - started > mostMs;
  }

  reply({ id, result: runJob(job, outOfTime, (soFar) => reply({ id, soFar })) });
};
