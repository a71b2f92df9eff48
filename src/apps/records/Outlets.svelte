<!-- The ways on from an open record: a file, the Play page, and HexWorld. -->
<script lang="ts">
  import { withCommas } from '#engine/words.ts';
  import { address } from '#platform/address.ts';
  import Button from '#ui/Button.svelte';
  import Copyable from '#ui/Copyable.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import type { View } from './editor.ts';

  interface Props {
    view: View;
    games: number;
    /** Gives the file's name. */
    onsave: () => Promise<string | undefined>;
    onclear: () => void;
  }

  const { view, games, onsave, onclear }: Props = $props();
  const id = $props.id();

  const { playLink: ours, hexWorldLink: theirs } = $derived(view);
  let saved = $state.raw<{ name: string | undefined; view: View }>();
</script>

<section class="stack live-only">
  <h2>Take it further</h2>
  {#if ours.ok}
    <div>
      <a
        class="button"
        href={address(ours.value.address)}
        target="_blank"
        aria-describedby="{id}-ours"
      >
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
    <div class="controls">
      <Button onclick={async () => (saved = { name: await onsave(), view })}>Save as SGF</Button>
      <Button onclick={onclear}>Empty board</Button>
    </div>
    <p class="label">
      The file keeps {games > 1 ? `all ${withCommas(games)} games` : 'all of this game'}, with the
      moves that you add.
    </p>
  </div>
  {#if saved?.name && saved.view === view}<Feedback>Saved as {saved.name}.</Feedback>{/if}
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
