import { ok, type Result } from '#engine/result.ts';
import type { WorkReply, WorkRequest } from '#platform/workers.ts';
import { Editor, type Action, type View, type Work } from './editor.ts';

export interface Job {
  readonly open?:
    { readonly source: Uint8Array | string; readonly work?: Work | undefined } | undefined;
  readonly actions?: readonly Action[];
  readonly wantsFile?: boolean;
}

export interface Reply {
  readonly view: View;
  readonly contents: ReturnType<Editor['contents']> | undefined;
  readonly file: ReturnType<Editor['file']> | undefined;
}

/** A file that cannot be opened leaves the last one open. */
let editor: Editor;

function run({ open, actions = [], wantsFile }: Job): Result<Reply> {
  const opened = open ? Editor.open(open.source, open.work) : ok(editor);
  if (!opened.ok) return opened;
  editor = opened.value;
  for (const action of actions) editor.do(action);
  return ok({
    view: editor.view(),
    contents: open && editor.contents(),
    file: wantsFile ? editor.file() : undefined,
  });
}

self.onmessage = ({ data: { id, job } }: MessageEvent<WorkRequest<Job>>): void =>
  self.postMessage({ id, result: run(job) } satisfies WorkReply<Result<Reply>>);
