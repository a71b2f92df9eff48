<script lang="ts">
  import { announce } from '#platform/announce.ts';
  import { fail } from '#engine/result.ts';
  import { count } from '#engine/words.ts';
  import FileButton from '#ui/FileButton.svelte';
  import { bytesOf } from '#platform/files.ts';
  import Button from '#ui/Button.svelte';
  import { MOST_FILE_BYTES, readProgress } from '#formats/progress/file.ts';
  import { liveProgress } from '#progress/live.svelte.ts';
  import type { Progress } from '#formats/progress/records.ts';
  import { openStore } from '#progress/store.ts';

  const id = $props.id();
  const live = liveProgress();
  let news = $state.raw<{ text: string; isRefusal: boolean; about: Progress | undefined }>();

  function say(text: string, isRefusal = false): void {
    news = { text, isRefusal, about: live.value };
    announce(text);
  }

  async function importFile(file: File): Promise<void> {
    const bytes = await bytesOf(file, MOST_FILE_BYTES);
    const incoming = bytes ? readProgress(bytes) : fail('It cannot be read.');
    const refuse = (why: string): void =>
      say(`“${file.name}” was not imported, and nothing has changed. ${why}`, true);
    if (!incoming.ok) return refuse(incoming.error);
    const merged = openStore().import(incoming.value);
    if (!merged.ok) return refuse(merged.error);
    live.refresh();
    const { work, figures, places, notebooks } = incoming.value;
    const alsoHeld = Object.entries({ figure: figures, notebook: notebooks })
      .map(([name, { size }]) => (size > 0 ? `, ${count(size, name)}` : ''))
      .join('');
    const held = `${count(work.size, 'answer')}${alsoHeld} and your place in ${count(places.size, 'lesson')}`;
    say(
      merged.value > 0
        ? `“${file.name}” is merged with what was here. It held ${held}.`
        : `Everything in “${file.name}” was here already.`,
    );
  }
</script>

<section class="stack" aria-labelledby={id}>
  <h2 {id}>Take it with you</h2>
  <p class="label">
    One file holds your answers, figures, solved puzzles and notebooks. Import it on another device,
    and it adds to what is there.
  </p>
  <div class="controls">
    <Button onclick={() => say(`Exported as “${openStore().export()}”.`)}>Export a file</Button>
    <FileButton onfile={importFile}>Import a file</FileButton>
  </div>
  {#if news && (news.isRefusal || news.about === live.value)}
    <p class={news.isRefusal ? 'error' : 'news'}>{news.text}</p>
  {/if}
</section>

<style>
  .news {
    color: var(--right);
    font-weight: 550;
    overflow-wrap: anywhere;
  }
</style>
