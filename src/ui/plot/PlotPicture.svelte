<!-- Draws the values in view. It fills its parent, and hangs its axes' numbers outside. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { indices } from '#engine/iterables.ts';
  import { withCommas } from '#engine/words.ts';
  import {
    depthScale,
    dotPaths,
    HEIGHT,
    largestOf,
    ticks,
    WIDTH,
    type Plotted,
    type View,
  } from './plotting.ts';

  const { values, period, view, size }: Plotted & { view: View; size: number | undefined } =
    $props();

  const MOST_BANDS = 60;

  const { first, count } = $derived(view);
  const top = $derived(largestOf(values));
  const [zeros, others] = $derived(dotPaths(values, { first, count }, top));
  const across = $derived(scaleLinear([first, first + count], [0, 100]));
  const depthOf = $derived(depthScale(top));

  /** Every other lap of the period, or the whole repeat as one band when laps are too thin. */
  const bands = $derived.by(() => {
    if (!period) return [];
    const { from, length } = period;
    if (length === 1 || count / length > MOST_BANDS)
      return [{ start: from, length: values.length }];
    const pair = Math.max(0, Math.floor((first - from) / (2 * length)));
    return indices(Math.ceil(count / (2 * length)) + 1).map((lap) => ({
      start: from + 2 * length * (pair + lap),
      length,
    }));
  });
</script>

<svg
  viewBox="0 0 {WIDTH} {HEIGHT}"
  preserveAspectRatio="none"
  aria-hidden="true"
  style:--count={count}
>
  {#each bands as { start, length }, index (index)}
    {const [from, to] = $derived([
      Math.max(0, across(start)),
      Math.min(100, across(start + length)),
    ])}
    {#if to > from}<rect x="{from}%" width="{to - from}%" height="100%" />{/if}
  {/each}
  <path
    class="rules"
    d={ticks(0, top, 5)
      .map((value) => `M0 ${HEIGHT * depthOf(value)}H${WIDTH}`)
      .join('')}
  />
  <path class="dots" d={others} />
  <path class="dots zeros" d={zeros} />
</svg>
{#each ticks(0, top, 5) as value (value)}
  <span class="label up" style:top="{100 * depthOf(value)}%">{value}</span>
{/each}
{#each ticks(first, first + count - 1, 5) as pile (pile)}
  {#if across(pile) < 96}
    <span class="label along" style:left="{across(pile + 0.5)}%">{withCommas(pile)}</span>
  {/if}
{/each}
{#if size !== undefined && size >= first && size < first + count}
  <span
    class="chosen"
    style:left="{across(size + 0.5)}%"
    style:top="{100 * depthOf(values[size] ?? 0)}%"
  ></span>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  rect {
    fill: var(--wash);
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .rules {
    stroke: var(--rule);
  }
  .dots {
    stroke: var(--pen);
    stroke-linecap: round;
    stroke-width: clamp(1.5px, 2px + 80vw / var(--count) - 0.0004px * var(--count), 10px);
  }
  .zeros {
    stroke: var(--accent);
    stroke-linecap: square;
  }
  span {
    position: absolute;
    font-size: var(--tiny);
    pointer-events: none;
  }
  .up {
    right: calc(100% + 0.4rem);
    translate: 0 -50%;
  }
  .along {
    top: 100%;
    translate: -50% 0.15rem;
  }
  .chosen {
    width: 1.15rem;
    height: 1.15rem;
    border: 2px solid var(--accent);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--card);
    translate: -50% -50%;
  }
  @media (forced-colors: active) {
    rect {
      fill: GrayText;
      opacity: 0.3;
    }
    .rules {
      stroke: GrayText;
    }
    .dots {
      stroke: CanvasText;
    }
    .zeros {
      stroke: LinkText;
    }
  }
</style>
