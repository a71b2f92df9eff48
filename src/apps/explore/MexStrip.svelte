<!-- The whole numbers from 0, with those that moves reach filled in. The first gap is the mex. -->
<script lang="ts">
  import { indices } from '#engine/iterables.ts';

  const { reached, value }: { reached: readonly number[]; value: number } = $props();

  /** A long row shows its start, and the numbers round the gap. */
  const [START, BEFORE, AFTER] = [2, 3, 3];
  const last = $derived(Math.min(value + AFTER, Math.max(value + 1, ...reached)));
  const shown = $derived(
    last < 9 ? indices(last + 1) : indices(last + 1).filter((n) => n < START || n > value - BEFORE),
  );
</script>

<!-- The sentence beside it says the same. -->
<div class="strip" aria-hidden="true">
  {#each shown as number, index (number)}
    {#if index > 0 && shown[index - 1] !== number - 1}<span class="more">…</span>{/if}
    <span class={{ reached: reached.includes(number), mex: number === value }}>{number}</span>
  {/each}
  <span class="more">…</span>
</div>

<style>
  .strip {
    display: flex;
    gap: 3px;
    padding-bottom: 1.1rem;
  }
  span {
    position: relative;
    flex: 0 1 2.2rem;
    border: 1px dashed var(--edge);
    border-radius: 5px;
    color: var(--ink-soft);
    line-height: 2rem;
    text-align: center;
  }
  .more {
    flex-basis: 1rem;
    border: 0;
  }
  .reached {
    border-style: solid;
    background: var(--wash);
    color: var(--ink);
    font-weight: 650;
  }
  .mex {
    border-color: var(--accent);
    outline: 1px dashed var(--accent);
    color: var(--accent);
    font-weight: 750;
  }
  .mex::after {
    content: 'mex';
    position: absolute;
    inset: 100% -1rem auto;
    font-size: 0.8rem;
    line-height: 1.4;
  }
</style>
