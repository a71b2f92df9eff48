<!-- Running stays within reach as the page scrolls. Beside it are the ways to take the work away. -->
<script lang="ts">
  import { download } from '#platform/files.ts';
  import { routes } from '#platform/address.ts';
  import Button from '#ui/Button.svelte';
  import { refocus } from '#ui/focus.ts';
  import { fileName, MOST_FILE_BYTES, writeFile } from '#formats/notebook/file.ts';
  import { titleOf } from '#formats/notebook/notebook.ts';
  import { withSharing } from '#course/share/loadShare.ts';
  import { writeLink } from '../links.ts';
  import type { Actions } from './actions.svelte.ts';

  const { actions }: { actions: Actions } = $props();
  const { sheet, runner, session } = $derived(actions);
  let bar = $state<HTMLElement>();

  function share(): void {
    const fragment = writeLink(sheet);
    if (!fragment.ok) return session.refuse(fragment.error);
    const subject = { title: titleOf(sheet), route: routes.notebook, fragment: fragment.value };
    const otherwise = 'To give the notebook to someone else, choose Export and send the file.';
    withSharing(({ openShare }) => openShare({ ...subject, otherwise }));
  }

  function save(): void {
    const text = writeFile(sheet);
    download(fileName(sheet), text, 'application/json');
    if (new Blob([text]).size > MOST_FILE_BYTES) {
      session.refuse('The file holds all your text, but is past the 5 MB that Import takes.');
    }
  }

  function stop(): void {
    runner.stop();
    void refocus(bar, '.primary');
  }
</script>

<div class="outlets live-only">
  <span class="label saved">{session.trouble ? 'Not saved' : 'Saved here'}</span>
  <button type="button" class="quiet" onclick={share}>Share</button>
  <button type="button" class="quiet" onclick={save}>Export</button>
  <button type="button" class="quiet" onclick={() => print()}>Print</button>
</div>
<div class="bar controls" bind:this={bar}>
  <Button primary onclick={() => actions.runAll()}>Run all</Button>
  {#if runner.running}<Button onclick={stop}>Stop</Button>{/if}
  {#if sheet.deleted.length > 0}<Button onclick={() => actions.restore()}>Undo delete</Button>{/if}
</div>

<style>
  .bar,
  .outlets {
    display: flex;
    align-items: center;
  }
  .bar {
    position: sticky;
    z-index: 2;
    top: 0;
    margin-inline: -0.7rem;
    padding: 0.4rem 0.7rem;
    border-bottom: 1px solid var(--rule);
    background: var(--paper);
  }
  .saved {
    margin-right: auto;
    padding-right: var(--gap-m);
    font-style: italic;
  }
  .quiet {
    font-size: 1rem;
  }
  /* With less room, the bar would wrap and the page would jump whenever Stop appeared. */
  @media (min-width: 62rem) {
    .outlets {
      position: sticky;
      z-index: 3;
      top: 0;
      width: fit-content;
      height: var(--height);
      margin: 0 0 calc(-1 * var(--height)) auto;
      --height: calc(var(--control) + 0.8rem);
    }
  }
</style>
