<!-- Two boards, one above the other. -->
<script lang="ts">
  import HexBoard from '#games/hex/HexBoard.svelte';
  import { WHOSE_SIDES, type HexView } from '#games/hex/view.ts';
  import type { Seat } from '#engine/playthrough.ts';
  import type { Side } from '#games/hex/stealing.ts';

  interface Props {
    views: Record<Side, HexView>;
    titles: Record<Side, string>;
    /** The board where the reader is to move, and with which colour. */
    turn?: { on: Side; seat: Seat; words: string } | undefined;
    /** B lies on top of A. */
    folded?: boolean;
    onpick?: (side: Side, cell: number) => void;
  }

  const { views, titles, turn, folded = false, onpick }: Props = $props();
</script>

<div class="pair">
  {#each ['a', 'b'] as const as side (side)}
    <div class={['half', { due: turn?.on === side }]} data-side={side}>
      <p class="title">
        {titles[side]}
        {#if turn?.on === side}<span class="live-only">{turn.words}</span>{/if}
      </p>
      <div class={['sheet', { folded: folded && side === 'b' }]}>
        <HexBoard
          view={views[side]}
          label="{titles[side]}. {WHOSE_SIDES}"
          placing={turn?.on === side ? turn.seat : undefined}
          onpick={onpick && ((cell) => onpick(side, cell))}
        />
      </div>
    </div>
  {/each}
</div>

<style>
  .pair {
    /* As large as lets both boards and their controls share the screen. */
    --tallest: clamp(12.5rem, 50svh - 11.5rem, 17rem);
  }
  .half {
    position: relative;
    padding: 0.3rem;
    border-radius: var(--radius);
  }
  .due {
    background: var(--wash);
  }
  .title {
    position: absolute;
    bottom: 0.3rem;
    left: 0.4rem;
    display: flex;
    flex-direction: column-reverse;
    font-size: 0.9rem;
    font-weight: 650;
    line-height: 1.2;
  }
  .title span {
    color: var(--accent);
    font-size: 0.8rem;
  }
  .sheet {
    transition:
      translate calc(2.5 * var(--motion-time)),
      opacity var(--motion-time);
  }
  .folded {
    translate: 0 calc(-100% - 0.6rem);
    opacity: 0;
    transition-delay: 0s, calc(2.5 * var(--motion-time));
    pointer-events: none;
  }
</style>
