<script lang="ts">
  import BinaryTable from '#games/nim/BinaryTable.svelte';
  import HexBoard from '#games/hex/HexBoard.svelte';
  import Strokes from '#games/common/Strokes.svelte';
  import type { Picture } from '../question.ts';

  const { picture }: { picture: Picture } = $props();
</script>

<div class="drawing">
  {#if 'strokes' in picture}
    <Strokes piles={picture.strokes} />
  {:else if 'binary' in picture}
    <BinaryTable piles={picture.binary} foot="nim-sum" />
  {:else if 'hex' in picture}
    <HexBoard view={picture.hex} label="A Hex board" />
  {:else}
    <dl>
      {#each picture.strip as entry, size (size)}
        <div>
          <dt>{size}</dt>
          <dd>{entry}</dd>
        </div>
      {/each}
    </dl>
  {/if}
</div>

<style>
  .drawing {
    --tallest: 15rem;
    margin-block: var(--gap-s);
    font-family: var(--sans);
  }
  .drawing :global(.binary) {
    margin-left: 0;
    font-size: 0.95rem;
    line-height: 1.25;
  }
  .drawing :global(.binary td) {
    width: 2.1rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 2.6rem));
    row-gap: 0.3rem;
    text-align: center;
  }
  dt {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
  dd {
    height: 2rem;
    margin-right: -1px;
    border: 1px solid var(--edge);
    font-weight: 650;
    line-height: 1.9rem;
  }
</style>
