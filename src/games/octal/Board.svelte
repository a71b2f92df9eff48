<!-- Kayles and the octal games: lines of pins, with a gap wherever some have fallen. -->
<script lang="ts">
  import { largest } from '#engine/binary.ts';
  import type { Position } from '#engine/game.ts';
  import { indices } from '#engine/iterables.ts';
  import { formatCut, parseCut, type Cut } from './cuts.ts';
  import type { Piles } from '../common/piles.ts';
  import { largestTake, type PileRule } from '#engine/sequences/rule.ts';
  import type { GameBoardProps } from '../common/board.ts';
  import { isDrawable } from '../common/pileLayout.ts';
  import MarkingBoard, { type Order } from '../common/MarkingBoard.svelte';
  import { cutThrough, standingPins } from './pinLayout.ts';

  const given: GameBoardProps = $props();

  const { game, state: sizes } = $derived(given.position as Position<Piles>);
  const start = $derived(given.start.state as Piles);
  const lines = $derived(isDrawable(start) ? standingPins(start, []) : []);
  const rows = $derived(lines.length > 0 ? standingPins(start, given.moves ?? []) : []);

  const pieces = $derived(
    indices(lines.flat().length).map((pin) => {
      const row = rows.findIndex((pins) => pins.includes(pin));
      const pins = rows[row];
      const name = pins ? `Row ${row + 1}, pin ${pins.indexOf(pin) + 1} of ${pins.length}` : 'Gap';
      return { name, isGone: !pins };
    }),
  );
  const going = $derived.by(() => {
    const cut = parseCut(given.shown ?? '');
    const from = Number(cut?.left);
    return (cut && rows[cut.row]?.slice(from, from + Number(cut.take))) ?? [];
  });

  function ordersFor(marked: readonly number[]): Order[] {
    const cut = cutThrough(rows, marked);
    if (!cut || marked.length > Math.max(1, largestTake(game.table?.rule as PileRule))) return [];
    const order = (verb: string, what: Cut): Order => ({
      verb,
      words: game.describe(sizes, formatCut(what)),
    });
    // A code that begins with 4 may also break a row and take nothing.
    const split = order('Split after it', { ...cut, take: 0n, left: cut.left + 1n });
    return [order('Take', cut), ...(marked.length === 1 ? [split] : [])];
  }
</script>

<MarkingBoard {...given} noun="pin" example="3-4 from row 1" {pieces} {going} {ordersFor}>
  {#snippet layout(button)}
    {#each lines as pins, line (line)}
      <div class="alley" style:--pins={Number(largest(start))}>
        {#each pins as pin (pin)}
          {const row = $derived(rows.find((standing) => standing.includes(pin)))}
          <span class={{ standing: row, first: row?.[0] === pin }}>
            {@render button(pin)}
            <span class="length" aria-hidden="true">{row?.[0] === pin ? row.length : ''}</span>
          </span>
        {/each}
      </div>
    {:else}
      <p class="sizes">Rows: <b>{sizes.join(', ')}</b></p>
    {/each}
  {/snippet}
</MarkingBoard>

<style>
  /* Pins stay large enough to tap, so a long line wraps. Its frame and its arrows keep it one line. */
  .alley {
    --line: calc(var(--row) + 1.25rem);
    position: relative;
    overflow: clip;
    margin-block: var(--gap-s);
    padding-left: 1.5rem;
    border-radius: var(--radius);
    background: var(--wash);
    font-size: 0;
    text-indent: -1.5rem;
  }
  .alley::before {
    content: '↳\A↳\A↳\A↳' / '';
    position: absolute;
    top: var(--line);
    left: 0.25rem;
    font: 700 1.1rem / var(--line) var(--sans);
    text-indent: 0;
    white-space: pre;
  }
  .alley > span {
    display: inline-block;
    width: clamp(24px, (100% + 1.5rem) / var(--pins) - 0.1px, 2.3rem);
    height: var(--line);
    text-indent: 0;
    vertical-align: top;
  }
  .length {
    display: block;
    height: 1.25rem;
    border-top: 2px solid transparent;
    color: var(--ink-soft);
    font-size: var(--tiny);
    font-weight: 650;
    line-height: 1.3;
    text-align: center;
  }
  .standing .length {
    border-color: var(--edge);
  }
  .first .length {
    margin-left: 3px;
  }
  .sizes {
    overflow-wrap: anywhere;
  }
</style>
