<!-- Piles as rows of strokes, in fives, to cross out with a pen. -->
<script lang="ts">
  import { indices } from '#engine/iterables.ts';
  import { STROKE_ROW, strokeAt, strokesBox } from './pileLayout.ts';

  const { piles }: { piles: readonly number[] } = $props();

  const { width, height } = $derived(strokesBox(piles));
  const path = $derived(
    piles
      .flatMap((size, row) =>
        indices(size).map((index) => `M${strokeAt(index)},${row * STROKE_ROW + 0.35}v1.6`),
      )
      .join(''),
  );
</script>

<svg
  viewBox="0 0 {width} {height}"
  style="--across:{width}"
  role="img"
  aria-label="Rows of {piles.join(', ')} strokes"
>
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: calc(var(--across) * var(--pitch, 0.55rem));
    max-width: 100%;
    max-height: 100%;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-width: 0.14;
  }
</style>
