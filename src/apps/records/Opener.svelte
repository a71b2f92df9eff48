<!-- Takes a record by file, drop or paste. What cannot be opened gets a message, and no more. -->
<script lang="ts">
  import { announce } from '#platform/announce.ts';
  import { withCommas } from '#engine/words.ts';
  import FileButton from '#ui/FileButton.svelte';
  import { bytesOf } from '#platform/files.ts';
  import { describeRecord } from '#games/hex/records/describe.ts';
  import { MOST_RECORD_BYTES } from '#games/hex/records/limits.ts';
  import { readRecords, type GameList, type ListedGame } from '#games/hex/records/read.ts';
  import type { HexRecord } from '#games/hex/records/tree.ts';
  import Button from '#ui/Button.svelte';
  import { refocus } from '#ui/focus.ts';
  import Choices from './Choices.svelte';

  /** Returns whether the reader went through with it. */
  const { onopen }: { onopen: (record: HexRecord, otherGames: number) => boolean } = $props();
  const id = $props.id();

  let text = $state('');
  let error = $state<string>();
  let games = $state.raw<GameList>();
  let chosen = $state.raw<ListedGame>();
  let isDragging = $state(false);
  let section = $state<HTMLElement>();

  function refuse(what: string, fault: string): void {
    error = `${what} could not be opened. ${fault}`;
    announce(error);
  }

  function choose(game: ListedGame, what: string, otherGames = 0): boolean {
    const record = game();
    if (!record.ok) refuse(what, record.error);
    if (!record.ok || !onopen(record.value, otherGames)) return false;
    [chosen, error] = [game, undefined];
    return true;
  }

  function read(input: Uint8Array | string, what: string): void {
    const found = readRecords(input);
    if (!found.ok) return refuse(what, found.error);
    if (found.value.length > 1) {
      [games, error] = [found.value, undefined];
      void refocus(section, '.option');
    } else if (choose(found.value[0], what)) games = undefined;
  }

  async function readFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes = await bytesOf(file, MOST_RECORD_BYTES);
    if (bytes) read(bytes, `“${file.name}”`);
    else refuse(`“${file.name}”`, 'It cannot be read, and may be a folder.');
  }

  function ondragover(event: DragEvent): void {
    isDragging = event.dataTransfer?.types.includes('Files') ?? false;
    if (isDragging) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    isDragging = false;
    const files = event.dataTransfer?.files ?? [];
    if (files.length > 0) event.preventDefault();
    if (files.length > 1) refuse('The files', 'Drop one at a time.');
    else void readFile(files[0]);
  }

  function titleOf(game: ListedGame): string {
    const record = game();
    return record.ok ? describeRecord(record.value) : `Cannot be opened. ${record.error}`;
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (isDragging = false)} />

<section class="stack live-only" aria-label="Open" bind:this={section}>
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
      <Button onclick={() => read(text, 'The text')}>Open</Button>
    </div>
  </div>
  {#if error}<p class="error">{error}</p>{/if}
  {#if games}
    {#key games}
      <Choices
        legend="There are {withCommas(games.length)} games. Choose one."
        items={games}
        current={chosen}
        wordsFor={titleOf}
        onchoose={(game) => choose(game, 'That game', (games?.length ?? 1) - 1)}
      />
    {/key}
  {/if}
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
