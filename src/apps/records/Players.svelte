<script lang="ts">
  import { describeResult, playerName } from '#games/hex/records/describe.ts';
  import {
    isReverseHex,
    lineAfter,
    moveOf,
    RECORD_COLOURS,
    SWAP_SIDES,
    type HexRecord,
  } from '#games/hex/records/tree.ts';

  const { record }: { record: HexRecord } = $props();

  const SIDES = { first: 'top to bottom', second: 'left to right' };
  const result = $derived(describeResult(record));
  const isInDoubt = $derived(
    (result || playerName(record, 'first') || playerName(record, 'second')) &&
      lineAfter(record.root).some((node) => moveOf(node)?.play === SWAP_SIDES),
  );
</script>

<dl>
  {#each ['first', 'second'] as const as seat (seat)}
    <div>
      <dt class="label">
        <span class={['disc', seat]}></span>{RECORD_COLOURS[seat]}, {SIDES[seat]}
      </dt>
      <dd>{playerName(record, seat)}</dd>
    </div>
  {/each}
  {#if result}
    <div>
      <dt class="label">Result</dt>
      <dd>{result}</dd>
    </div>
  {/if}
</dl>
{#if isReverseHex(record)}<p class="label">This is Reverse Hex: joining your sides loses.</p>{/if}
{#if isInDoubt}
  <p class="label">
    The players swapped sides, so the names and the result may go by the colours that they began
    with.
  </p>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem var(--gap);
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  dd {
    font-weight: 600;
  }
  .disc {
    display: inline-block;
    width: 0.8rem;
    height: 0.8rem;
    margin-right: 0.3rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: var(--white);
    vertical-align: -0.1rem;
    forced-color-adjust: none;
  }
  .first {
    background: var(--black);
  }
</style>
