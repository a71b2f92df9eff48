// The page's end of the sandbox. Cells run in a worker, which has no page to reach or navigate.
// The worker inherits its frame's opaque origin, so it has no storage, and its content policy,
// so it has no network.
import * as v from 'valibot';
import { MOST, ReplySchema, type Reply, type Request } from '../outputs.ts';

export interface Sandbox {
  send(request: Request): void;
  /** Ends whatever is running. The listener hears nothing more. */
  close(): void;
}

export interface SandboxListener {
  reply(reply: Reply, bytes: number): void;
  failed(reason: string): void;
}

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports: [cells, alarm] }) => {
    if (source !== parent) return;
    onmessage = null;
    try {
      const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
      worker.onerror = () => alarm.postMessage(null);
      alarm.onmessage = () => alarm.postMessage('here');
      worker.postMessage(null, [cells]);
    } catch {
      alarm.postMessage(null);
    }
  };
</script>`;

const CANNOT_START = 'The sandbox for code could not start. Reload the page to try again.';
const CRASHED =
  'The browser ended the code, most likely for want of memory. Your text is all here.';
const MOST_UNANSWERED = 10;
export const MISBEHAVED = 'The code sent something that the page does not accept, and was stopped.';

function readReply(data: unknown): Reply | undefined {
  if (typeof data !== 'string' || data.length > MOST.bytes) return undefined;
  try {
    const read = v.safeParse(ReplySchema, JSON.parse(data), { abortEarly: true });
    return read.success ? read.output : undefined;
  } catch {
    return undefined;
  }
}

export function openSandbox(listener: SandboxListener): Sandbox {
  const [cells, alarm] = [new MessageChannel(), new MessageChannel()];
  const frame = document.createElement('iframe');
  let isOpen = true;

  cells.port1.onmessage = ({ data }) => {
    if (!isOpen) return;
    const reply = readReply(data);
    if (reply) listener.reply(reply, data.length);
    else listener.failed(MISBEHAVED);
  };
  // A browser that gives the frame a process of its own ends only that when memory runs out.
  let unanswered = 0;
  let calling: ReturnType<typeof setInterval> | undefined;
  const call = (): void =>
    ++unanswered > MOST_UNANSWERED ? listener.failed(CRASHED) : alarm.port1.postMessage(null);
  alarm.port1.onmessage = ({ data }) => {
    unanswered = 0;
    if (isOpen && !data) listener.failed(CANNOT_START);
  };

  import('./worker.ts?script-text').then(
    ({ default: script }) => {
      if (!isOpen) return;
      frame.setAttribute('sandbox', 'allow-scripts');
      Object.assign(frame, { hidden: true, title: 'Sandbox for code', srcdoc: FRAME });
      // An opaque origin has no name to address a message to.
      frame.onload = () => {
        frame.contentWindow?.postMessage(script, '*', [cells.port2, alarm.port2]);
        calling = setInterval(call, 1000);
      };
      document.body.append(frame);
    },
    () => isOpen && listener.failed(CANNOT_START),
  );

  return {
    send: (request) => cells.port1.postMessage(request),
    close() {
      isOpen = false;
      clearInterval(calling);
      cells.port1.close();
      alarm.port1.close();
      frame.remove();
    },
  };
}
