<!-- A bar of chocolate. Pointing at a square shows all that biting it would take. -->
<script lang="ts">
  import { barSize, type ChompState } from './rules.ts';
  import { cellName, columnOf, rowOf, rowsOf } from '#engine/grid.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';

  interface Props {
    rows: ChompState;
    /** The bar when play began. */
    whole: ChompState;
    label: string;
    /** The name of a square about to be bitten. */
    shown?: string | undefined;
    onpick?: (square: string) => void;
  }

  const { rows, whole, label, shown, onpick }: Props = $props();

  const size = $derived(barSize(whole));
  let tabStop = $state(0);
  let pointed = $state<number>();
  let byTouch = $state(false);

  const isLeft = (square: number): boolean =>
    columnOf(size, square) < (rows[rowOf(size, square)] ?? 0);
  const bite = $derived(
    pointed && isLeft(pointed)
      ? pointed
      : rowsOf(size)
          .flat()
          .find((square) => cellName(size, square) === shown),
  );
  const isGoing = (square: number): boolean =>
    bite !== undefined &&
    columnOf(size, square) >= columnOf(size, bite) &&
    rowOf(size, square) >= rowOf(size, bite);

  function onclick({ detail }: MouseEvent, square: number): void {
    const previews = byTouch && detail > 0 && pointed !== square && square > 0 && isLeft(square);
    pointed = previews ? square : undefined;
    if (!previews) onpick?.(cellName(size, square));
  }
</script>

<div
  class="squares"
  role={onpick ? 'grid' : 'img'}
  aria-label="{label}. Rows of {rows.join(', ')}."
  style:--columns={size.columns}
  {@attach arrowKeys(size.columns)}
>
  {#each rowsOf(size) as squares, row (row)}
    <div role={onpick && 'row'}>
      {#each squares as square (square)}
        {const look = $derived([
          'piece',
          { eaten: !isLeft(square), going: isGoing(square), poison: square === 0 },
        ])}
        {const name = $derived(cellName(size, square))}
        {#if onpick}
          <button
            type="button"
            role="gridcell"
            class={look}
            tabindex={square === tabStop % (size.columns * size.rows) ? 0 : -1}
            onfocus={() => (tabStop = square)}
            onpointerdown={({ pointerType }) => (byTouch = pointerType !== 'mouse')}
            onpointerenter={({ pointerType }) => pointerType === 'mouse' && (pointed = square)}
            onpointerleave={({ pointerType }) => pointerType === 'mouse' && (pointed = undefined)}
            onclick={(event) => onclick(event, square)}
          >
            {name}<span class="unseen">
              , {square === 0 ? 'poisoned' : isLeft(square) ? 'chocolate' : 'eaten'}
            </span>
            {#if byTouch && square === pointed}<span class="tap-again" aria-hidden="true">
                Tap again
              </span>{/if}
          </button>
        {:else}
          <span class={look}>{name}</span>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .piece {
    border: 1px solid var(--chocolate-edge);
    background: var(--chocolate);
    box-shadow: inset -3px -3px var(--chocolate-edge);
    color: var(--white);
    font-size: min(var(--small), 45cqw / var(--columns));
  }
  .tap-again {
    right: 0;
    bottom: 100%;
  }
  .poison {
    border-radius: 50%;
    background: var(--poison);
    box-shadow: none;
    color: var(--black);
  }
  .poison::before {
    content: '✕';
    font-weight: 700;
    line-height: 0.9;
  }
  .going {
    border: 2px dashed var(--accent);
    background: var(--going);
    box-shadow: none;
    color: var(--ink);
  }
  .eaten {
    border: 1px dashed var(--rule);
    background: none;
    box-shadow: none;
    font-size: 0;
  }
</style>
