<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '#ui/Button.svelte';
  import type { OutputOf } from '../outputs.ts';
  import OutputView from '../views/OutputView.svelte';
  import { thenOf, type Actions } from './actions.svelte.ts';
  import { createEditor, sharedNames, type Editor } from './editor.ts';
  import { STALE, type LiveCell } from './sheet.svelte.ts';

  interface Props {
    actions: Actions;
    cell: LiveCell;
    number: number;
    stale: keyof typeof STALE | undefined;
  }

  const { actions, cell, number, stale }: Props = $props();
  const { sheet, runner } = $derived(actions);

  let editor = $state.raw<Editor>();
  const isRunning = $derived(runner.running === cell);
  const isWaiting = $derived(runner.waiting.includes(cell));
  const isStale = $derived(stale !== undefined && !isRunning && !isWaiting);

  const status = $derived.by(() => {
    if (isRunning || isWaiting) return isRunning ? 'Running…' : 'Waiting…';
    if (stale) return `Stale: ${STALE[stale]}`;
    return cell.ran ? 'Done' : 'Not run yet';
  });

  const codeAbove = (): LiveCell[] =>
    sheet.cells.slice(0, number - 1).filter(({ kind }) => kind === 'code');
  /** Whether a cell above would make this name, and has not been run as it now stands. */
  const isMadeAbove = (name: string): boolean =>
    codeAbove().some(({ source, ran }) => {
      const hasRun = ran?.source === source && ran.run >= runner.firstRememberedRun;
      return !hasRun && sharedNames(source).includes(name);
    });

  function placeOf({ cell: id, line }: OutputOf<'error'>): string {
    const at = sheet.cells.findIndex((one) => one.id === id) + 1;
    return `${at > 0 ? `Cell ${at}` : 'Another cell'}${line ? `, line ${line}` : ''}`;
  }

  function start(element: Element): () => void {
    const made = untrack(() =>
      createEditor(element, cell.source, {
        onchange: (text) => actions.write(cell, text),
        onkeydown(event) {
          const then = thenOf(event);
          if (then) actions.run(cell, then);
          return then !== undefined;
        },
        above: () => codeAbove().reduce((all, { source }) => `${all}\n${source}`, ''),
      }),
    );
    editor = made;
    return made.destroy;
  }

  $effect(() => editor?.setText(cell.source));
  $effect(() => editor?.setLabel(`Code of cell ${number}`));

  function thenEdit(work: () => void): void {
    work();
    void actions.focus(cell, false);
  }
</script>

<div class="card code">
  <div class="editor live-only" {@attach start}></div>
  <pre class="paper-only">{cell.source}</pre>
  <div class={['state', { stale: isStale }]}>
    <button
      type="button"
      class="quiet run live-only"
      aria-label="Run cell {number}"
      title="Shift+Enter"
      onclick={() => actions.run(cell)}
    >
      <svg viewBox="0 0 10 10" aria-hidden="true"><path d="M1 0 10 5 1 10z" /></svg> Run
    </button>
    {#if isRunning}
      <button
        type="button"
        class="quiet run live-only"
        aria-label="Stop cell {number}"
        onclick={() => thenEdit(() => runner.stop())}
      >
        <svg viewBox="0 0 10 10" aria-hidden="true"><path d="M1 1H9V9H1z" /></svg> Stop
      </button>
    {/if}
    <span class="label">Cell {number} · {status}</span>
  </div>
  {#if cell.ran?.outputs.length}
    {#key cell.ran.run}
      <div class={['outputs stack', { stale: isStale }]}>
        {#each cell.ran.outputs as output, index (index)}
          {#if output.kind === 'error'}
            <p class="fault"><b>{placeOf(output)}:</b> {output.text}</p>
            {#if output.unknownName && isMadeAbove(output.unknownName)}
              <div class="controls">
                <Button onclick={() => thenEdit(() => actions.runAll(cell))}>
                  Run the cells above first
                </Button>
              </div>
            {/if}
          {:else}
            <svelte:boundary>
              <OutputView {output} />
              {#snippet failed()}<p class="error">This output cannot be drawn.</p>{/snippet}
            </svelte:boundary>
          {/if}
        {/each}
      </div>
    {/key}
  {/if}
</div>

<style>
  .code {
    padding: 0;
    isolation: auto;
  }
  .editor {
    border-radius: 11px 11px 0 0;
    font: 0.9rem/1.55 var(--mono);
  }
  .editor:focus-within {
    outline: var(--focus-ring);
    outline-offset: -1px;
  }
  .editor :global(.cm-content:focus-visible) {
    outline: none !important;
  }
  /* An iPhone zooms in on any field with smaller letters. */
  @supports (-webkit-touch-callout: none) {
    .editor {
      font-size: 1rem;
    }
  }
  pre {
    padding: var(--gap-s) var(--gap);
  }
  .state {
    display: flex;
    align-items: center;
    padding: 0.1rem var(--gap-m) 0.1rem 0.3rem;
    border-block: 1px solid var(--rule);
    background: var(--paper);
  }
  .state:last-child {
    border-bottom: 0;
    border-radius: 0 0 11px 11px;
  }
  .state .label {
    margin-left: auto;
    font-size: 0.8rem;
    line-height: 1.2;
    text-align: right;
  }
  .state.stale .label {
    color: var(--power-1);
    font-weight: 650;
  }
  .state .run {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.35rem;
    color: var(--accent);
    font-size: 0.95rem;
  }
  svg {
    width: 0.65rem;
    fill: currentColor;
  }
  .outputs {
    padding: var(--gap-m) var(--gap);
    border-radius: 0 0 11px 11px;
    isolation: isolate;
  }
  .outputs > :global(:not(.report, .fault) + :not(.notice, .report, table)) {
    padding-top: var(--gap-m);
    border-top: 1px dashed var(--rule);
  }

  .outputs.stale {
    background: repeating-linear-gradient(-45deg, transparent 0 9px, var(--wash) 9px 11px);
  }
  .fault {
    color: var(--accent);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  @media (max-width: 26rem) {
    .outputs {
      padding-inline: 0.6rem;
    }
  }
</style>
