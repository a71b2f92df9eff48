import { createAdviser, type JobRunner } from '#advice/adviser.ts';
import type { Job } from '#advice/jobs.ts';
import { workerRunner } from '#platform/workers.ts';

export const runInWorker: JobRunner = workerRunner<Job>(
  () => import('./advice.worker.ts?worker&inline'),
);

export const adviser = createAdviser(runInWorker, () => import('#advice/formulas.ts'));
