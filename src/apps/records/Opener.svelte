<!-- Takes a record by file, drop or paste. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MOST_RECORD_BYTES } from '#games/hex/records/tree.ts';
  import { bytesOf } from '#platform/files.ts';
  import Button from '#ui/Button.svelte';
  import FileButton from '#ui/FileButton.svelte';
  import type { Source } from './stored.ts';

  interface Props {
    onopen: (source: Source, name: string) => void;
    onrefuse: (words: string) => void;
    children: Snippet;
  }

  const { onopen, onrefuse, children }: Props = $props();
  const id = $props.id();

  let text = $state('');
  let isDragging = $state(false);

  async function readFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes = await bytesOf(file, MOST_RECORD_BYTES);
    if (bytes) onopen(bytes, `“${file.name}”`);
    else onrefuse(`“${file.name}” cannot be read, and may be a folder.`);
  }

  function ondragover(event: DragEvent): void {
    isDragging = event.dataTransfer?.types.includes('Files') ?? false;
    if (isDragging) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    isDragging = false;
    const files = event.dataTransfer?.files ?? [];
    if (files.length > 0) event.preventDefault();
    if (files.length > 1) onrefuse('Drop one file at a time.');
    else void readFile(files[0]);
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (isDragging = false)} />

<section class="stack live-only" aria-label="Open">
  <div class={['drop', { isDragging }]}>
    <FileButton primary onfile={readFile}>Open a file</FileButton>
    <p class="label">Or drop one here. It is read on this device.</p>
  </div>
  <div>
    <label class="label" for={id}>Or paste SGF or a HexWorld link</label>
    <div class="line">
      <textarea
        {id}
        class="field"
        rows="2"
        autocapitalize="off"
        spellcheck="false"
        bind:value={text}></textarea>
      <Button onclick={() => onopen(text, 'The text')}>Open</Button>
    </div>
  </div>
  {@render children()}
</section>

<style>
  .drop {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--gap-m);
    padding: var(--gap-m);
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
  .isDragging {
    border-color: var(--accent);
    background: var(--wash);
  }
  .line {
    display: flex;
    align-items: end;
    gap: var(--gap-s);
  }
  textarea {
    flex: 1;
    min-width: 0;
    padding-block: 0.4rem;
    resize: vertical;
  }
</style>
