<!-- Running stays within reach as the page scrolls. Beside it are the ways to take the work away. -->
<script lang="ts">
  import { download } from '#platform/files.ts';
  import { copyText } from '#platform/clipboard.ts';
  import { addressForOthers, rootForOthers } from '#platform/publicAddress.ts';
  import { routes } from '#platform/address.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import { refocus } from '#ui/focus.ts';
  import { fileName, MOST_FILE_BYTES, writeFile } from '#formats/notebook/file.ts';
  import { writeLink } from '../links.ts';
  import type { Actions } from './actions.svelte.ts';

  const { actions }: { actions: Actions } = $props();
  const { sheet, runner, session } = $derived(actions);
  const id = $props.id();

  let bar = $state<HTMLElement>();
  /** A link is shown only while it matches the notebook. */
  let shared = $state.raw<{ link: string; words: string; id?: string; revision?: number }>();
  const isShared = $derived(
    shared?.id === session.open?.id && shared?.revision === session.open?.kept.revision,
  );

  async function share(): Promise<void> {
    const fragment = writeLink(sheet);
    if (!fragment.ok) return session.refuse(fragment.error);
    const link = addressForOthers(routes.notebook, fragment.value);
    const version = { id: session.open?.id, revision: session.open?.kept.revision };
    shared = { link, words: await copyText('link', link), ...version };
    return refocus(bar?.parentElement ?? undefined, `[id="${id}"]`);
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
{#if shared && isShared}
  <div class="stack shared live-only">
    <div>
      <label class="label" for={id}>Link to a copy of this notebook, as it is now</label>
      <input
        {id}
        class="field"
        readonly
        value={shared.link}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    </div>
    <Feedback>
      {shared.words}
      {#if !rootForOthers()}<b>It opens on this computer only.</b> To give the notebook to someone else,
        choose Export and send the file.{/if}
    </Feedback>
  </div>
{/if}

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
  .shared {
    margin-top: var(--gap-m);
    font: 1rem/1.4 var(--sans);
  }
  .field {
    width: 100%;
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
