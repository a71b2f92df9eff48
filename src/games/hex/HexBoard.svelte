<!-- A Hex board, to look at or to choose cells on. It knows no rules. -->
<script lang="ts">
  import { rowsOf } from '#engine/grid.ts';
  import { onMount } from 'svelte';
  import { announce } from '#platform/announce.ts';
  import { indices } from '#engine/iterables.ts';
  import { otherSeat, type Seat } from '#engine/playthrough.ts';
  import { cellName, columnOf, rowOf } from './board.ts';
  import type { Point } from './walk.ts';
  import { boardsNextFrame } from '#ui/afterPaint.svelte.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import { glide } from '../common/glide.svelte.ts';
  import { boxOf, cellOutline, pointsOf, project, RIM, sidesOf } from './geometry.ts';
  import HexMarks from './HexMarks.svelte';
  import { describeBoard, nameOfCell, type HexView } from './view.ts';

  interface Props {
    view: HexView;
    label: string;
    /** Without this the board is only a picture. */
    onpick?: (cell: number) => void;
    /** The colour that pointing at an empty cell previews. */
    placing?: Seat | undefined;
  }

  const { view, label, onpick, placing }: Props = $props();
  const onceDrawn = boardsNextFrame();

  /** From this size a fingertip covers more than a cell, so a tap previews and a second confirms. */
  const CONFIRM_FROM = 6;
  const TALL_FROM = 8;

  const { board, form = 'diamond', painted, recoloured, blackFirst } = $derived(view);
  const columns = $derived(board.columns);
  const rows = $derived(board.rows);
  const size = $derived({ columns, rows });
  const isLarge = $derived(columns >= TALL_FROM);

  // The stylesheet has the same query, so that the board's box is right before this runs.
  let isNarrow = $state(false);
  const measure = (): void => void (isNarrow = matchMedia('(max-width: 30rem)').matches);
  onMount(measure);

  const square = glide(() => (form === 'diamond' ? 0 : 1));
  const turned = glide(() => (view.turned ? 1 : 0));
  // Apart, so that a move does not lay out the whole board again.
  const squareness = $derived(square.value);
  const turn = $derived(turned.value);
  const pose = $derived({ square: squareness, turned: turn, tall: isLarge && isNarrow });
  const pointOf = (cell: number): Point => [columnOf(size, cell), rowOf(size, cell)];
  const sides = $derived(sidesOf(size, pose).map((corners) => pointsOf(corners, pose)));
  const outlines = $derived(
    indices(columns * rows).map((cell) => cellOutline(pointOf(cell), pose)),
  );
  const { viewBox } = $derived(boxOf(size, pose));
  const pathOf = (shapes: string[]): string => shapes.map((points) => `M${points}z`).join('');
  const ratioWhen = (tall: boolean): number => boxOf(size, { ...pose, tall }).ratio;

  const shade = (seat: Seat): Seat => (recoloured || blackFirst ? otherSeat(seat) : seat);

  const diagonals = $derived(
    indices(Math.max(0, columns + rows - 3)).map((index): Point[] => {
      const [first, last] = [Math.max(0, index + 2 - rows), Math.min(columns - 1, index + 1)];
      return [
        [first, index + 1 - first],
        [last, index + 1 - last],
      ];
    }),
  );

  let tabStop = $state(0);
  /** A stone already drawn, a frame before the game hears of it. */
  let landed = $state.raw<HexView['ghost']>();
  let pointed = $state<number>();
  let byTouch = $state(false);
  const isConfirming = $derived(byTouch && Math.max(columns, rows) >= CONFIRM_FROM);
  const preview = $derived(
    placing && pointed !== undefined && board.cells[pointed] === null
      ? { cell: pointed, seat: placing }
      : undefined,
  );

  function cellOf({ target }: Event): number | undefined {
    const cell = (target as Element).closest<SVGElement>('[data-cell]')?.dataset.cell;
    return cell === undefined ? undefined : Number(cell);
  }

  function onclick(event: MouseEvent): void {
    const cell = cellOf(event);
    if (cell === undefined) return;
    const mustConfirm = isConfirming && event.detail > 0 && placing;
    if (mustConfirm && pointed !== cell && board.cells[cell] === null) {
      pointed = cell;
      announce(`${cellName(size, cell)}. Tap again to play there.`);
      return;
    }
    pointed = undefined;
    if (!placing || board.cells[cell]) return onpick?.(cell);
    landed = { cell, seat: placing };
    onceDrawn(() => {
      landed = undefined;
      onpick?.(cell);
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    const cell = cellOf(event);
    if (cell === undefined || !['Enter', ' '].includes(event.key)) return;
    event.preventDefault();
    onpick?.(cell);
  }

  function onpointerover(event: PointerEvent): void {
    if (onpick && event.pointerType === 'mouse') pointed = cellOf(event);
  }
</script>

<svelte:window onresize={measure} />

<div
  class="hex"
  style="--wide:{ratioWhen(false)};--narrow:{ratioWhen(isLarge)};--side:{Math.max(columns, rows)}"
  role={onpick ? 'grid' : 'img'}
  aria-label={onpick ? label : `${label}. ${describeBoard(view)}`}
  onclick={onpick && onclick}
  onkeydown={onpick && onkeydown}
  onfocusin={(event) => (tabStop = cellOf(event) ?? tabStop)}
  onpointerdown={({ pointerType }) => (byTouch = pointerType !== 'mouse')}
  {onpointerover}
  onpointerleave={({ pointerType }) => pointerType === 'mouse' && (pointed = undefined)}
  {@attach arrowKeys(columns, '[data-cell]')}
>
  <svg {viewBox} role="presentation">
    <g aria-hidden="true">
      {#each sides as points, side (side)}
        <polygon class="rim" {points} stroke-width={2 * RIM} />
      {/each}
      {#each sides as points, side (side)}
        <polygon class={shade(side % 2 === 0 ? 'first' : 'second')} {points} />
      {/each}
      <path class="cells" d={pathOf(outlines)} />
      {#if form === 'chessboard'}
        <path
          class="cells dark"
          d={pathOf(
            outlines.filter((_, cell) => (columnOf(size, cell) + rowOf(size, cell)) % 2 === 1),
          )}
        />
      {/if}
      {#if pose.turned === 0}
        {#each indices(columns) as column (column)}
          {const [x, y] = $derived(project([column, -0.83], pose))}
          <text class="on-{shade('first')}" {x} {y}>{cellName(size, column)[0]}</text>
        {/each}
        {#each indices(rows) as row (row)}
          {const [x, y] = $derived(project([-0.83, row], pose))}
          <text class="on-{shade('second')}" {x} {y}>{row + 1}</text>
        {/each}
      {/if}
    </g>
    {#each rowsOf(size) as cells, row (row)}
      <g role={onpick && 'row'}>
        {#each cells as cell (cell)}
          {const name = $derived(onpick && nameOfCell(view, cell))}
          {const paint = $derived(painted ? board.cells[cell] : undefined)}
          {const isTabStop = $derived(cell === tabStop % (columns * rows))}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
          <polygon
            class={['cell', paint]}
            points={outlines[cell]}
            data-cell={cell}
            role={onpick && 'gridcell'}
            aria-label={name}
            tabindex={onpick && (isTabStop ? 0 : -1)}
          />
        {/each}
      </g>
    {/each}
  </svg>
  <!-- Apart from the board, so that a move repaints only the stones. -->
  <svg class="marks" {viewBox} aria-hidden="true">
    {#if form !== 'squares' && pose.square > 0}
      {#each diagonals as ends, index (index)}
        <polyline class="diagonal" points={pointsOf(ends, pose)} opacity={pose.square} />
      {/each}
    {/if}
    <HexMarks {view} {pose} {preview} {landed} {pointOf} {shade} />
    {#if onpick}
      <polygon class="cursor" points={outlines[tabStop % (columns * rows)]} />
    {/if}
  </svg>
  {#if preview && isConfirming}<span class="tap-again" aria-hidden="true">
      Tap {cellName(size, preview.cell)} again
    </span>{/if}
</div>

<style>
  .hex {
    --ratio: var(--wide);
    width: min(
      100%,
      calc(var(--ratio) * var(--tallest, 34rem)),
      calc((var(--side) + 1.3) * var(--ratio) * 3.6rem)
    );
    aspect-ratio: var(--ratio);
    margin-inline: auto;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    forced-color-adjust: none;
    contain: strict;
  }
  @media (max-width: 30rem) {
    .hex {
      --ratio: var(--narrow);
    }
  }
  /* A phone on its side, or a page at 200%, still shows the whole board. */
  @media screen and (max-height: 30rem) and (min-width: 30rem) {
    .hex {
      max-width: max(var(--ratio) * 17rem, (var(--side) + 1.3) * 2.4rem);
    }
  }
  svg {
    position: absolute;
    z-index: 0;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tap-again {
    top: 0;
    right: 0;
  }
  .rim {
    stroke: var(--rim);
  }
  .cells,
  .cell:is(.first, .second) {
    stroke: var(--cell-line);
    stroke-width: 0.03;
  }
  .cells {
    fill: var(--cell);
  }
  .cell {
    fill: none;
    outline: none !important;
    pointer-events: fill;
  }
  [role='grid'] .cell {
    cursor: pointer;
  }
  .dark {
    fill: var(--cell-dark);
  }
  .hex :global(.first) {
    fill: var(--white);
  }
  .hex :global(.second) {
    fill: var(--black);
  }
  .hex :global(text) {
    font: 600 0.36px var(--sans);
    text-anchor: middle;
    /* WebKit ignores dominant-baseline on type that is set so small. */
    translate: 0 0.31em;
  }
  .on-first {
    fill: var(--black);
  }
  .on-second {
    fill: var(--white);
  }
  .marks {
    will-change: transform;
    pointer-events: none;
  }
  .diagonal {
    stroke: var(--cell-line);
    stroke-width: 0.06;
  }
  .cursor {
    display: none;
    fill: none;
    stroke: var(--cursor);
    stroke-width: 0.13;
  }
  .hex:has(:focus-visible) .cursor {
    display: block;
  }
</style>
