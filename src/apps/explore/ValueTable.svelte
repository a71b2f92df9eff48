<!-- The part of the table that holds the chosen pile. Folded at a period, each column is one value. -->
<script lang="ts">
  import { indices } from '#engine/iterables.ts';
  import { withCommas } from '#engine/words.ts';
  import Button from '#ui/Button.svelte';
  import { refocus } from '#ui/focus.ts';
  import Stepper from '#ui/Stepper.svelte';
  import { isException, type Study } from './study.ts';

  interface Props {
    study: Study;
    /** Undefined when the chosen pile lies beyond the values. */
    size: number | undefined;
    fold: number;
    onpick: (size: number) => void;
    onfold: (fold: number) => void;
  }

  const { study, size, fold, onpick, onfold }: Props = $props();

  const [ROWS, MOST_COLUMNS] = [12, 40];
  let grid = $state<HTMLElement>();

  const { values } = $derived(study);
  const period = $derived(study.proved ?? study.seen);
  const last = $derived(values.length - 1);
  const cursor = $derived(size ?? last);
  const page = $derived(ROWS * fold);
  const top = $derived(cursor - (cursor % page));
  const left = $derived((cursor % fold) - ((cursor % fold) % MOST_COLUMNS));
  const columns = $derived(indices(Math.min(MOST_COLUMNS, fold - left)).map((n) => left + n));
  const starts = $derived(
    indices(ROWS)
      .map((row) => top + row * fold)
      .filter((start) => start + left <= last),
  );

  const step = (by: number): void => onpick(Math.max(0, Math.min(last, cursor + by)));

  // A wide table scrolls sideways to the chosen pile, without moving the page.
  $effect(() => {
    const cell = grid?.querySelectorAll('thead th')[1 + (cursor % fold) - left];
    const frame = grid?.parentElement;
    if (!cell || !frame) return;
    const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
    if (inner.left < outer.left + outer.width / 4 || inner.right > outer.right) {
      frame.scrollLeft += inner.left - outer.left - outer.width / 2;
    }
  });

  function onkeydown(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: cursor < fold ? 0 : -fold,
      ArrowDown: cursor + fold > last ? 0 : fold,
      PageUp: -page,
      PageDown: page,
      Home: -cursor,
      End: last,
    };
    const by = steps[event.key];
    if (by === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(by);
    void refocus(grid, '[tabindex="0"]');
  }
</script>

<div class="controls">
  <Stepper
    label="In each row"
    value={fold}
    least={1}
    most={Math.max(fold, values.length)}
    onchange={onfold}
  />
  {#if period}
    <Button aria-pressed={fold === period.length} onclick={() => onfold(period.length)}>
      Fold at {withCommas(period.length)}
    </Button>
  {/if}
</div>
<div class="window">
  <table
    class={{ repeats: period }}
    role="grid"
    aria-label="Values of piles"
    bind:this={grid}
    {onkeydown}
  >
    <thead>
      <tr>
        <th scope="col">Pile</th>
        {#each columns as column (column)}<th scope="col">+{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each starts as start, row (row)}
        <tr>
          <th scope="row">{withCommas(start)}</th>
          {#each columns.filter((column) => start + column <= last) as column, index (index)}
            {const pile = $derived(start + column)}
            {const isOdd = $derived(isException(study, pile))}
            <td aria-selected={pile === size}>
              <button
                type="button"
                class={{ loss: values[pile] === 0, odd: isOdd, early: pile < (period?.from ?? 0) }}
                tabindex={pile === cursor ? 0 : -1}
                aria-label="Pile {pile}, value {values[pile]}{isOdd ? ', an exception' : ''}"
                onclick={() => onpick(pile)}
              >
                {values[pile]}
              </button>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div class="controls">
  <Button disabled={top === 0} onclick={() => step(-page)}>Earlier</Button>
  <Button disabled={top + page > last} onclick={() => step(page)}>Later</Button>
  {#if fold > MOST_COLUMNS}
    <Button disabled={left === 0} onclick={() => step(-MOST_COLUMNS)}>Columns to the left</Button>
    <Button
      disabled={left + MOST_COLUMNS >= fold}
      onclick={() => step(Math.min(MOST_COLUMNS, fold - 1 - (cursor % fold)))}
    >
      Columns to the right
    </Button>
  {/if}
</div>
<p class="label">
  Add a row’s number to a column’s to get the pile. A value of 0 loses for the player to move.
  {#if period}The repeat is shaded{period.from > 0
      ? ', and earlier values that break it are underlined'
      : ''}.{/if}
</p>

<style>
  .window {
    overflow-x: auto;
    padding: 2px 2px 2px 0;
  }
  table {
    width: 100%;
    border-spacing: 1px;
    font-variant-numeric: tabular-nums;
  }
  th {
    padding: 0 0.15rem;
    color: var(--ink-soft);
    font-size: 0.8rem;
    font-weight: 450;
  }
  th:first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    background: var(--card);
    width: 1%;
    padding-right: 0.35rem;
    text-align: right;
  }
  td {
    padding: 0;
  }
  button {
    display: block;
    width: 100%;
    min-width: 24px;
    height: 1.9rem;
    padding-inline: 2px;
    border-radius: 4px;
  }
  .repeats button:not(.early, .loss),
  button:not(.loss):hover {
    background: var(--wash);
  }
  .odd {
    font-weight: 750;
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-underline-offset: 0.2em;
  }
  .odd:not(.loss) {
    color: var(--accent);
  }
  [aria-selected='true'] button {
    position: relative;
    outline: 2px solid var(--accent);
    font-weight: 750;
  }
  @media (forced-colors: active) {
    /* Shading is lost, so the repeat is boxed and a zero is reversed. */
    .repeats button:not(.early) {
      border: 1px solid GrayText;
    }
    button.loss {
      background: CanvasText;
      color: Canvas;
      forced-color-adjust: none;
    }
    [aria-selected='true'] button {
      outline-color: Highlight;
    }
  }
</style>
