<!-- The notebook page: the open notebook, with the library and the reference beside it. -->
<script lang="ts">
  import 'katex/dist/katex.min.css';
  import { onMount } from 'svelte';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import { refocus } from '#ui/focus.ts';
  import { KINDS, LONGEST_TITLE, titleOf } from '#formats/notebook/notebook.ts';
  import { watchStorage } from '#progress/store.ts';
  import { Actions } from './actions.svelte.ts';
  import Bar from './Bar.svelte';
  import CellFrame from './CellFrame.svelte';
  import Library from './Library.svelte';
  import './notebook.css';
  import Reference from './Reference.svelte';
  import { staleness } from './sheet.svelte.ts';

  const actions = new Actions();
  const { sheet, runner, session } = actions;

  let side = $state<HTMLElement>();
  const stale = $derived(staleness(sheet.cells, runner.firstRememberedRun));
  const hasCode = $derived(sheet.cells.some(({ kind }) => kind === 'code'));

  onMount(() => {
    session.followAddress();
    watchStorage(() => session.hear());
  });

  $effect(() => {
    document.title = `${titleOf(sheet)} · Notebook · Nim and Hex`;
  });

  function retitle(field: HTMLTextAreaElement): void {
    sheet.title = field.value.replaceAll('\n', ' ');
    session.save();
  }

  function leaveTitle(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    void actions.focus(sheet.cells[0]);
  }
</script>

<svelte:window
  onhashchange={() => session.followAddress()}
  onfocus={() => session.trouble && session.hear()}
  onbeforeunload={(event) => {
    session.store.retry();
    if (session.store.hasUnsavedWork()) event.preventDefault();
  }}
/>

<div class="notebook">
  <div class="sheet">
    <div class="top">
      <h1 class="kicker">Notebook</h1>
      <button type="button" class="quiet live-only" onclick={() => refocus(side, 'button')}>
        Your notebooks ↓
      </button>
    </div>
    <div class="grows title" data-text={sheet.title}>
      <textarea
        rows="1"
        aria-label="Title"
        placeholder="Untitled"
        maxlength={LONGEST_TITLE}
        value={sheet.title}
        oninput={({ currentTarget }) => retitle(currentTarget)}
        onkeydown={leaveTitle}></textarea>
    </div>
    <Bar {actions} />
    <div class="notices live-only">
      {#if session.trouble}
        <Feedback tone="wrong" denial="Not saved.">
          {session.trouble} Your work lasts only while this tab is open, so choose Export to keep it.
        </Feedback>
      {/if}
      {#if session.notice?.isFault}
        <p class="error">{session.notice.text}</p>
      {:else if session.notice}
        <Feedback>{session.notice.text}</Feedback>
      {/if}
      {#each session.deleted as deleted (deleted)}
        <Feedback>
          “{deleted.title}” is deleted.
          <Button
            onclick={() => {
              session.bringBack(deleted);
              void actions.focus(sheet.cells[0], false);
            }}
          >
            Bring it back
          </Button>
        </Feedback>
      {/each}
      {#if session.open?.kept.isForeign && hasCode}
        <Feedback>
          This notebook came from a link or a file, and is now a copy of your own. None of its code
          has run. Read it, then choose <b>Run all</b> if you wish.
        </Feedback>
      {/if}
    </div>
    {#each sheet.cells as cell, index (cell.id)}
      <CellFrame {actions} {cell} number={index + 1} stale={stale[index]} />
    {/each}
    <div class="controls adders">
      {#each KINDS as kind (kind)}
        <Button onclick={() => actions.add(kind, sheet.cells.length)}>
          Add {kind === 'position' ? 'a position' : kind}
        </Button>
      {/each}
    </div>
    {#if session.mayBeDeleted && !session.trouble}
      <p class="notice-line live-only">
        This browser has not promised to keep your notebooks, and some delete them after a week
        away. Before you leave, choose Export.
      </p>
    {/if}
  </div>
  <div class="side live-only" bind:this={side}>
    <Library {actions} />
    <Reference />
  </div>
</div>

<style>
  .notebook {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--gap-l);
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .top button {
    font-size: 0.9rem;
  }
  .title {
    margin-bottom: var(--gap-s);
    font: 600 clamp(1.8rem, 1.3rem + 2.2vw, 2.6rem) / 1.15 var(--serif);
    letter-spacing: -0.02em;
  }
  .title textarea {
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
  }
  .title textarea:hover {
    background: var(--wash);
  }
  .notices {
    display: grid;
    gap: var(--gap-s);
    margin-block: var(--gap-m);
    font: 1rem/1.4 var(--sans);
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.75rem;
    font: 1rem/1.4 var(--sans);
  }
  .side :global(h2) {
    margin-bottom: var(--gap-s);
    font: 600 1.25rem var(--serif);
  }
  @media screen and (min-width: 62rem) {
    .notebook {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
    .top button {
      display: none;
    }
    .side {
      position: sticky;
      top: 0;
      max-height: 100vh;
      margin-inline: -0.5rem;
      padding: 0.5rem;
      overflow-y: auto;
    }
  }
</style>
