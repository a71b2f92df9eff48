import type { SheetLink } from '#formats/worksheet/link.ts';
import type { WorkRequest } from '#platform/workers.ts';
import { makeSheets } from './sheets.ts';

self.onmessage = ({ data: { id, job } }: MessageEvent<WorkRequest<SheetLink>>): void => {
  self.postMessage({ id, result: makeSheets(job) });
};
