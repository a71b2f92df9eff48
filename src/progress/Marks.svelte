<!-- A dot for each question of a lesson: full when done, half when tried. -->
<script lang="ts">
  import type { Standing } from './standing.ts';

  const { standing }: { standing: Standing } = $props();
  const { marks, done } = $derived(standing);
  const tried = $derived(marks.filter((mark) => mark === 'tried').length);
</script>

<span class="tally-line">
  <span class="marks" aria-hidden="true">
    {#each marks as mark, index (index)}<i class={mark}></i>{/each}
  </span>
  <span>
    {done === marks.length ? 'All' : `${done} of`}
    {marks.length} done{tried > 0 ? `, ${tried} more tried` : ''}
  </span>
</span>

<style>
  .tally-line,
  .marks {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--gap-s);
  }
  .marks {
    gap: 0.2rem;
  }
  i {
    width: 0.62rem;
    height: 0.62rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    print-color-adjust: exact;
    forced-color-adjust: none;
  }
  .done {
    border-color: var(--right);
    background: var(--right);
  }
  .tried {
    border-color: var(--accent);
    background: linear-gradient(to right, var(--accent) 50%, transparent 50%);
  }
</style>
