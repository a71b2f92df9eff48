<!-- Wythoff's game as a queen that heads for the corner. Its row is pile 1, and its column pile 2. -->
<script lang="ts">
  import { after } from '#engine/game.ts';
  import { indices } from '#engine/iterables.ts';
  import type { Piles } from '../common/piles.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import CellTable from '../common/CellTable.svelte';
  import type { GameBoardProps } from '../common/board.ts';

  const given: GameBoardProps = $props();

  const { position, active, shown } = $derived(given);
  const { game, state: piles } = $derived(position);
  const nameOf = (state: unknown): string => (state as Piles).join('-');
  const [rows = [], columns = []] = $derived(
    (given.start.state as Piles).map((size) => indices(Number(size) + 1)),
  );
  const queen = $derived(nameOf(piles));
  const moveTo = $derived(
    new Map(Array.from(game.moves(piles), (move) => [nameOf(after(position, move).state), move])),
  );

  let focused = $state<string>();
  let tapped = $state<string>();
  let byTouch = false;
  const tabStop = $derived(focused ?? queen);
  const target = $derived(shown ? nameOf(after(position, shown).state) : tapped);

  /** Small squares need a second tap. */
  function onclick({ detail }: MouseEvent, square: string, pick: (words: string) => void): void {
    const move = moveTo.get(square);
    const previews = byTouch && detail > 0 && tapped !== square;
    tapped = move && active && previews ? square : undefined;
    if (move && !previews) pick(game.describe(piles, move));
  }
</script>

<CellTable
  {...given}
  rule="Move the queen up, left, or diagonally up and left, as far as you like."
  goal={game.goal.replace('Last match', 'The corner')}
  example="2 from both"
  howToMove="The queen is on {queen}. Choose a dotted square."
>
  {#snippet children(pick)}
    <div
      class="chess"
      role="grid"
      aria-label="Queen on {queen}. {given.status}."
      style:--columns={columns.length + 1}
      style:--rows={rows.length + 1}
      onfocusout={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node) || (focused = undefined)}
      {@attach arrowKeys(columns.length)}
    >
      <div aria-hidden="true">
        <span></span>
        {#each columns as column (column)}<span>{column}</span>{/each}
      </div>
      {#each rows as row (row)}
        <div role="row">
          <span aria-hidden="true">{row}</span>
          {#each columns as column (column)}
            {const square = $derived(`${row}-${column}`)}
            {const isOpen = $derived(active && moveTo.has(square))}
            <button
              type="button"
              role="gridcell"
              class={{
                dark: (row + column) % 2,
                open: isOpen,
                target: square === target,
                home: square === '0-0',
              }}
              aria-label="{square}{square === queen ? ', queen' : ''}"
              aria-disabled={!isOpen}
              tabindex={square === tabStop ? 0 : -1}
              onfocus={() => (focused = square)}
              onpointerdown={({ pointerType }) => (byTouch = pointerType !== 'mouse')}
              onclick={(event) => onclick(event, square, pick)}
            >
              {#if square === queen}
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M5 20h14M6 17 3.5 7l5 5L12 4l3.5 8 5-5L18 17Z" />
                </svg>
              {:else if square === tapped}
                <span class="tap-again" aria-hidden="true">Tap again</span>
              {/if}
            </button>
          {/each}
        </div>
      {/each}
    </div>
  {/snippet}
</CellTable>

<style>
  .chess {
    display: grid;
    width: min(
      100%,
      var(--columns) * 2.5rem,
      25rem * var(--picture, 1) * var(--columns) / var(--rows)
    );
    margin-inline: auto;
    container-type: inline-size;
  }
  .chess > div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-items: center;
    color: var(--ink-soft);
    font-size: min(var(--tiny), 60cqw / var(--columns));
    text-align: center;
  }
  button {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    background: var(--cell);
  }
  button:focus-visible {
    z-index: 1;
  }
  .dark {
    background: var(--cell-dark);
  }
  .home {
    box-shadow: inset 0 0 0 3px var(--trace);
  }
  .open::before {
    content: '';
    position: absolute;
    inset: 37%;
    border: 2px solid var(--black);
    border-radius: 50%;
    background: var(--black);
    opacity: 0.55;
  }
  .open:hover,
  .target {
    background: var(--white);
    outline: 2px dashed var(--trace);
    outline-offset: -2px;
  }
  svg {
    position: absolute;
    inset: 4%;
    fill: var(--white);
    stroke: var(--black);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
  .tap-again {
    bottom: 100%;
  }
</style>
