<script lang="ts">
  import { address, routes } from '#platform/address.ts';
  import { announce } from '#platform/announce.ts';
  import { bytesOf } from '#platform/files.ts';
  import { count, quote } from '#engine/words.ts';
  import Button from '#ui/Button.svelte';
  import FileButton from '#ui/FileButton.svelte';
  import { MOST_FILE_BYTES, readFile } from '#formats/notebook/file.ts';
  import { example, starters } from '#course/starterNotebooks.ts';
  import { titleOf } from '#formats/notebook/notebook.ts';
  import type { Actions } from './actions.svelte.ts';

  const { actions }: { actions: Actions } = $props();
  const { session, sheet } = $derived(actions);

  const when = new Intl.DateTimeFormat('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });

  /** On a phone the notebook is far above this list. */
  function then(change: () => void): void {
    change();
    document.querySelector<HTMLElement>('.notebook .primary')?.focus({ preventScroll: true });
    scrollTo(0, 0);
    if (!session.notice) announce(`Opened ${titleOf(sheet)}.`);
  }

  async function load(file: File): Promise<void> {
    const bytes = await bytesOf(file, MOST_FILE_BYTES);
    const read = bytes && readFile(bytes);
    const fault = `${quote(file.name)} could not be opened.`;
    then(() =>
      read?.ok
        ? session.adopt(read.value, true)
        : session.refuse(`${fault} ${read?.error ?? 'It cannot be read, and may be a folder.'}`),
    );
  }
</script>

<section>
  <h2>Your notebooks</h2>
  <ul>
    {#each session.library as { id, kept } (id)}
      <li>
        <button
          type="button"
          aria-current={id === session.open?.id || undefined}
          onclick={() => id !== session.open?.id && then(() => session.reopen(id))}
        >
          <span>{titleOf(kept)}</span>
          <span class="label">{when.format(kept.savedAt)}</span>
        </button>
      </li>
    {/each}
  </ul>
  <div class="controls">
    <Button onclick={() => then(() => session.adopt(example))}>New</Button>
    <FileButton onfile={load}>Import</FileButton>
    <Button onclick={() => then(() => session.remove())}>Delete this one</Button>
  </div>
  {#if session.unreadable > 0}
    <p class="error">
      This copy of the site cannot read {count(session.unreadable, 'stored notebook')}. Nothing has
      been thrown away:
      <a href={address(routes.progress)}>download the stored text from your progress page</a>.
    </p>
  {/if}
</section>

<section>
  <h2>Starters</h2>
  <ul>
    {#each starters as [name, starter] (name)}
      <li>
        <button type="button" onclick={() => then(() => session.adopt(starter))}>
          {starter.title}
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    max-height: 19rem;
    margin: 0 -4px var(--gap-s);
    padding: 4px;
    overflow-y: auto;
    list-style: none;
  }
  li button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--gap-s);
    width: 100%;
    padding: 0.4rem 0.6rem;
    border-left: 3px solid var(--rule);
    text-align: left;
    overflow-wrap: anywhere;
  }
  li button:hover {
    background: var(--wash);
  }
  li [aria-current] {
    border-color: var(--accent);
    background: var(--wash);
    font-weight: 600;
  }
  .label {
    flex: none;
    font-size: 0.8rem;
  }
</style>
