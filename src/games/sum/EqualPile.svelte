<!-- A value, with the Nim pile that it stands for. -->
<script lang="ts">
  import { indices } from '#engine/iterables.ts';

  /** Null where it is out of reach, and undefined while it is being found. */
  const { value }: { value: bigint | null | undefined } = $props();

  const MOST_DRAWN = 12;
</script>

<span class="equal">
  {#if typeof value === 'bigint'}
    <span>value <b>{value}</b>, like ∗{value}</span>
    {#if value <= MOST_DRAWN}
      <span class="few" aria-hidden="true">
        {#each indices(Number(value)) as match (match)}<i></i>{/each}
      </span>
    {/if}
  {:else}
    value {value === null ? 'unknown' : '…'}
  {/if}
</span>

<style>
  .equal {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    color: var(--ink-soft);
    font-size: var(--small);
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--ink);
  }
  .few {
    display: flex;
  }
  i {
    width: 0.42rem;
    height: 1.5rem;
    background: url('../common/match.svg') center / auto 100% no-repeat;
  }
</style>
