// The sandbox's one script. It is bundled as text, and started by the frame in frame.ts.
import type { Request } from '../outputs.ts';
import { startKernel } from './kernel.ts';
import { limitLongLists } from './memory.ts';

limitLongLists();

// Enough to reach a cell's line from deep inside the engine.
Object.assign(Error, { stackTraceLimit: 100 });

addEventListener(
  'message',
  ({ ports: [port] }) => {
    if (!port) return;
    const kernel = startKernel(port.postMessage.bind(port));
    port.onmessage = ({ data }: MessageEvent<Request>) => void kernel.run(data);
    addEventListener('error', (event) => {
      event.preventDefault();
      kernel.report(event.error);
    });
    addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      kernel.report(event.reason);
    });
    const { log } = kernel;
    const table = Reflect.get(globalThis, 'table');
    Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table });
    // A cell has no business with the frame, and must not end the worker unseen.
    Object.assign(globalThis, { postMessage: undefined, close: undefined });
  },
  { once: true },
);
