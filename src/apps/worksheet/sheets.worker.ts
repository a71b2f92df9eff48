import type { WorkReply, WorkRequest } from '#platform/workers.ts';
import type { Order } from '#formats/worksheet/order.ts';
import { makeSheets, type Sheet } from './sheets.ts';

self.onmessage = ({ data: { id, job } }: MessageEvent<WorkRequest<Order>>): void => {
  self.postMessage({ id, result: makeSheets(job) } satisfies WorkReply<Sheet[]>);
};
