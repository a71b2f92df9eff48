<!-- The ways on from an open record: a file, the Play page, and HexWorld. -->
<script lang="ts">
  import { count } from '#engine/words.ts';
  import { afterPaint } from '#ui/afterPaint.svelte.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Copyable from '#ui/Copyable.svelte';
  import { playLink } from '#gameplay/records/toMatch.ts';
  import type { HexRecord, RecordNode } from '#games/hex/records/tree.ts';
  import { hexWorldLink } from '#games/hex/records/writeHexWorld.ts';
  import { saveSgf } from '#gameplay/records/saveSgf.ts';

  interface Props {
    record: HexRecord;
    node: RecordNode;
    otherGames: number;
    onsave: () => void;
  }

  const { record, node, otherGames, onsave }: Props = $props();
  const id = $props.id();

  let saved = $state.raw<{ record: HexRecord; name: string }>();

  const drawn = afterPaint(() => ({ record, node }));
  const ours = $derived(playLink(drawn.value.record, drawn.value.node));
  const theirs = $derived(hexWorldLink(drawn.value.record, drawn.value.node));
  const othersNote = $derived(
    otherGames > 0 ? `It leaves out the ${count(otherGames, 'other game')} that came with it.` : '',
  );

  function save(): void {
    saved = { record, name: saveSgf(record) };
    onsave();
  }
</script>

<section class="stack live-only">
  <h2>Take it further</h2>
  {#if ours.ok}
    <div>
      <!-- In a new tab, since this page could not bring its record back. -->
      <a class="button" href={ours.value.address} target="_blank" aria-describedby="{id}-ours">
        Analyse or play from here
      </a>
      <p class="label" id="{id}-ours">
        Opens a new tab, where the first player is White, so the colours change places.
        {ours.value.leftOut}
      </p>
    </div>
  {:else}
    <p class="error">{ours.error}</p>
  {/if}
  <div>
    <Button onclick={save}>Save as SGF</Button>
    <p class="label">The file keeps all of this game, with the moves that you add. {othersNote}</p>
  </div>
  {#if saved?.record === record}<Feedback>Saved as {saved.name}. {othersNote}</Feedback>{/if}
  {#if theirs.ok}
    <Copyable
      name="link"
      label="HexWorld link"
      text={theirs.value.address}
      note={theirs.value.leftOut}
    />
  {:else}
    <p class="error">{theirs.error}</p>
  {/if}
</section>

<style>
  p.label {
    margin-top: 0.25rem;
  }
</style>
