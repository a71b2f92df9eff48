<!-- The page for game records. A worker holds the open file, and each change is stored as it is shown. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { fail, type Result } from '#engine/result.ts';
  import { count, withCommas } from '#engine/words.ts';
  import { announce } from '#platform/announce.ts';
  import { download } from '#platform/files.ts';
  import { workerRunner } from '#platform/workers.ts';
  import { BOARD, refocus } from '#ui/focus.ts';
  import Workbench from '#ui/Workbench.svelte';
  import Choices from './Choices.svelte';
  import type { Action, View, Work } from './editor.ts';
  import type { Job, Reply } from './editor.worker.ts';
  import Opener from './Opener.svelte';
  import Outlets from './Outlets.svelte';
  import {
    EMPTY_BOARD,
    sourceOf,
    store,
    storedFiles,
    type Source,
    type StoredFile,
  } from './stored.ts';
  import Viewer from './Viewer.svelte';

  const { blank }: { blank: View } = $props();
  const run = workerRunner<Job>(() => import('./editor.worker.ts?worker&inline'));

  let view = $state.raw(untrack(() => blank));
  let contents = $state.raw<Reply['contents']>();
  let earlier = $state.raw<StoredFile[]>([]);
  let isStored = $state(true);
  let error = $state('');
  let table = $state<HTMLElement>();

  let source: Source = EMPTY_BOARD;
  let work: Work | undefined;
  let stored: StoredFile | undefined;
  let workerHasFile = false;
  let queue: Promise<unknown> = Promise.resolve();
  /** What the reader does while the worker is busy goes to it as one job. */
  const waiting: Action[] = [];
  const wouldLoseMoves = $derived(!isStored && view.work.edits.length > 0);

  const inTurn = <T,>(task: () => Promise<T>): Promise<T> =>
    (queue = queue.then(task)) as Promise<T>;

  function refuse(words: string): undefined {
    announce((error = words));
  }

  /** `opening` is what to call a new file, and where it is stored already. */
  async function send(
    job: Job,
    opening?: { name: string; file?: StoredFile | undefined },
  ): Promise<Reply | undefined> {
    const open = job.open ?? (workerHasFile ? undefined : { source, work });
    const reply = await new Promise<Result<Reply>>((done) =>
      run(
        { ...job, open },
        {
          done,
          failed(reason) {
            workerHasFile = false;
            done(fail(reason));
          },
        },
      ),
    );
    if (!reply.ok)
      return refuse(`${opening ? `${opening.name} could not be opened. ` : ''}${reply.error}`);
    if (opening) stored = opening.file;
    [source, work, workerHasFile] = [open?.source ?? source, reply.value.view.work, true];

    const files = await store(source, reply.value.view.title, work, stored);
    // So that each tab comes back to its own file.
    if (files && files[0]?.id !== history.state?.record)
      history.replaceState({ record: files[0]?.id }, '');
    if (files) [stored, ...earlier] = files;
    [isStored, error, contents] = [files !== undefined, '', reply.value.contents ?? contents];
    if (waiting.length === 0) view = reply.value.view;
    return reply.value;
  }

  function act(action: Action): Promise<unknown> {
    return waiting.push(action) > 1 ? queue : inTurn(() => send({ actions: waiting.splice(0) }));
  }

  function greet(): void {
    announce(`Opened: ${view.title}. ${contents?.note ?? ''}`);
    void refocus(table, '[type="range"]:enabled', BOARD);
  }

  async function open(source: Source, name: string): Promise<void> {
    if (mayLeave() && (await inTurn(() => send({ open: { source } }, { name })))) greet();
  }

  const mayLeave = (): boolean =>
    !wouldLoseMoves || confirm('The moves that you added will be lost. Open another game?');

  async function reopen(file: StoredFile): Promise<Reply | undefined> {
    const source = await sourceOf(file.id);
    if (source === undefined) return refuse('That game is no longer stored in this browser.');
    return send({ open: { source, work: file.work } }, { name: 'The stored game', file });
  }

  async function save(): Promise<string | undefined> {
    const file = (await inTurn(() => send({ wantsFile: true })))?.file;
    if (file) download(file.name, file.text, 'application/x-go-sgf');
    return file?.name;
  }

  onMount(() => {
    void inTurn(async () => {
      earlier = await storedFiles();
      const last = earlier.find(({ id }) => id === history.state?.record) ?? earlier[0];
      if (last) await reopen(last);
    });
  });
</script>

<svelte:window onbeforeunload={(event) => wouldLoseMoves && event.preventDefault()} />

<Workbench label="The game" bind:table>
  {#snippet first()}
    <Opener onopen={open} onrefuse={refuse}>
      {#if error}<p class="error">{error}</p>{/if}
      {#if contents?.note}<p class="label">{contents.note}</p>{/if}
      {#if !isStored}<p class="label">
          This browser cannot store the game, so save it as a file before you leave.
        </p>{/if}
      {#if contents && contents.titles.length > 1}
        {#key contents}
          <Choices
            legend="There are {withCommas(contents.titles.length)} games."
            items={contents.titles}
            current={view.work.game}
            onchoose={(to) =>
              act({ type: 'choose', to }).then(() => view.work.game === to && greet())}
          />
        {/key}
      {/if}
    </Opener>
  {/snippet}
  <Viewer {view} onact={act} />
  {#snippet side()}
    <Outlets
      {view}
      games={contents?.titles.length ?? 1}
      onsave={save}
      onclear={() => open(EMPTY_BOARD, 'The board')}
    />
    {#if earlier.length > 0}
      <Choices
        legend="Opened earlier"
        items={earlier.map(({ title, work: { edits } }) =>
          edits.length > 0 ? `${title}, with ${count(edits.length, 'change')} of yours` : title,
        )}
        onchoose={async (index) => {
          const file = earlier[index];
          if (file && mayLeave() && (await inTurn(() => reopen(file)))) greet();
        }}
      />
    {/if}
  {/snippet}
</Workbench>
