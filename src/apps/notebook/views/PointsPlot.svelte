<!-- Any points, with any functions as lines. -->
<script lang="ts">
  import { withCommas } from '#engine/words.ts';
  import { axisFor, HEIGHT, WIDTH } from '#ui/plot/plotting.ts';
  import { MOST, type OutputOf } from '../outputs.ts';

  const { series }: Pick<OutputOf<'plot'>, 'series'> = $props();

  const COLOURS = ['pen', 'accent', 'power-4', 'power-1', 'power-8', 'power-32'];
  const DASHES = ['none', '7 4', '2 4'];

  const dots = $derived(series.flatMap(({ isLine, points }) => (isLine ? [] : points)));
  const across = $derived(axisFor(dots.map(({ x }) => x)));
  const up = $derived(axisFor(dots.map(({ y }) => y)));
  const size = $derived(dots.length > 2000 ? 2.5 : dots.length > 200 ? 4.5 : 8);
  const gutter = $derived(Math.max(2, ...up.marks.map(({ label }) => label.length)));
  let showsNumbers = $state(false);

  // Bounded, because a line may shoot far out of the picture.
  const bounded = (share: number): number => Math.max(-100, Math.min(100, share));
  const place = ({ x, y }: { x: number; y: number }): string =>
    `${(WIDTH * bounded(across.share(x))).toFixed(1)} ${(HEIGHT * (1 - bounded(up.share(y)))).toFixed(1)}`;

  const drawn = $derived(
    series.map(({ name, isLine, points }, index) => {
      const alike = series.slice(0, index).filter((other) => other.isLine === isLine).length;
      const places = points.map(place);
      return {
        name,
        path: places
          .map((at, step) => (isLine ? `${step ? 'L' : 'M'}${at}` : `M${at}h.01`))
          .join(''),
        sample: isLine ? 'M0 5H24' : 'M12 5h.01',
        // Shape tells the lists apart too, for a reader who cannot use the colour.
        style: `stroke: var(--${COLOURS[index]}); stroke-width: ${isLine ? 1.5 : size / (alike > 1 ? 1.6 : 1)}px; stroke-linecap: ${alike % 2 ? 'square' : 'round'}; stroke-dasharray: ${isLine ? DASHES[alike % 3] : 'none'}`,
      };
    }),
  );
</script>

<div>
  <div class="plot" style:margin-left="{gutter * 0.45 + 0.6}rem">
    <svg
      viewBox="0 0 {WIDTH} {HEIGHT}"
      preserveAspectRatio="none"
      role="img"
      aria-label="A plot of {withCommas(dots.length)} points. The numbers follow."
    >
      {#each up.marks as { value }, index (index)}
        <path class="rule" d="M0 {HEIGHT * (1 - up.share(value))}H{WIDTH}" />
      {/each}
      {#each drawn.toReversed() as { path, style }, index (index)}<path d={path} {style} />{/each}
    </svg>
    <div aria-hidden="true">
      {#each up.marks as { value, label }, index (index)}
        <span class="label up" style:bottom="{100 * up.share(value)}%">{label}</span>
      {/each}
      {#each across.marks as { value, label }, index (index)}
        <span class="label along" style:left="{100 * across.share(value)}%">{label}</span>
      {/each}
    </div>
  </div>
  <p class="legend label">
    {#each drawn.filter(({ name }) => name) as { name, sample, style }, index (index)}
      <span>
        <svg viewBox="0 0 24 10" aria-hidden="true"><path d={sample} {style} /></svg>
        {name}
      </span>
    {/each}
  </p>
  <details class="live-only" ontoggle={({ currentTarget }) => (showsNumbers = currentTarget.open)}>
    <summary>The numbers</summary>
    {#if showsNumbers}
      {#each series.filter(({ isLine }) => !isLine) as { name, points }, index (index)}
        {const shown = $derived(points.slice(0, MOST.rows))}
        <p class="label">
          <b>{name}</b>
          {shown.map(({ x, y }) => `(${x}, ${y})`).join(', ')}
          {#if shown.length < points.length}and {withCommas(points.length - shown.length)} more{/if}
        </p>
      {/each}
    {/if}
  </details>
</div>

<style>
  .plot {
    position: relative;
    height: clamp(14rem, 40vw, 22rem);
    margin: 0.3rem 0.7rem 1.6rem 0;
    print-color-adjust: exact;
  }
  .plot svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .rule {
    stroke: var(--rule);
  }
  .up,
  .along {
    position: absolute;
    font-size: 0.8rem;
    white-space: nowrap;
  }
  .up {
    right: calc(100% + 0.4rem);
    translate: 0 50%;
  }
  .along {
    top: 100%;
    translate: -50% 0.15rem;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: var(--gap);
    overflow-wrap: anywhere;
  }
  .legend svg {
    width: 24px;
  }
</style>
