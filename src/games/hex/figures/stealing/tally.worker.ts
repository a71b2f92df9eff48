import type { WorkReply, WorkRequest } from '#platform/workers.ts';
import { tally, type Tally, type TallyJob } from './tallying.ts';

self.onmessage = ({ data: { id, job } }: MessageEvent<WorkRequest<TallyJob>>): void => {
  const reply = (message: WorkReply<Tally>): void => self.postMessage(message);
  reply({ id, result: tally(job, (soFar) => reply({ id, soFar })) });
};
