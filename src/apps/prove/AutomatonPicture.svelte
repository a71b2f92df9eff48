<script lang="ts">
  import type { Drawing } from '#engine/prover/conjecture.ts';
  import { LINE_HEIGHT, RADIUS, type Picture } from './automaton.ts';

  interface Props {
    drawing: Drawing;
    picture: Picture;
    /** The states that it has been in so far. */
    trail: readonly number[];
  }

  const { drawing, picture, trail }: Props = $props();
  const id = $props.id();

  const [startX = 0, startY = 0] = $derived(picture.centres[0] ?? []);
  const width = $derived(Number(picture.viewBox.split(' ')[2]));
</script>

<svg
  viewBox={picture.viewBox}
  style:max-width="{width / 13}rem"
  role="img"
  aria-label="The automaton. The table below has the same states and arrows."
>
  <marker
    {id}
    viewBox="0 0 8 8"
    refX="7"
    refY="4"
    markerWidth="9"
    markerHeight="9"
    markerUnits="userSpaceOnUse"
    orient="auto"
  >
    <path class="head" d="M0 0 8 4 0 8z" />
  </marker>
  <path class="arrow" d="M{startX - 55},{startY}h{53 - RADIUS}" marker-end="url(#{id})" />
  <text class="start" x={startX - 41} y={startY + 12}>start</text>
  {#each picture.arrows as { from, to, path }, index (index)}
    <path
      class={['arrow', { taken: from === trail.at(-2) && to === trail.at(-1) }]}
      d={path}
      marker-end="url(#{id})"
    />
  {/each}
  {#each picture.arrows as { at: [x, y], lines }, index (index)}
    {#each lines as line, row (row)}
      <text class="columns" {x} y={y + (row - (lines.length - 1) / 2) * LINE_HEIGHT}>{line}</text>
    {/each}
  {/each}
  {#each picture.centres as [cx, cy], state (state)}
    <g class={{ here: state === trail.at(-1) }}>
      <circle {cx} {cy} r={RADIUS} />
      {#if drawing.states[state]?.accepts}<circle {cx} {cy} r={RADIUS - 4} />{/if}
      <text x={cx} y={cy}>{state + 1}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    margin-inline: auto;
  }
  .arrow {
    fill: none;
    stroke: var(--edge);
    stroke-width: 1.3;
  }
  .taken {
    stroke: var(--accent);
    stroke-width: 2.6;
  }
  .head {
    fill: var(--ink-soft);
  }
  circle {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 1.3;
    transition: fill var(--motion);
  }
  text {
    fill: var(--ink);
    font-size: 14px;
    font-weight: 600;
    text-anchor: middle;
    translate: 0 0.33em;
  }
  .here circle {
    fill: var(--ink);
  }
  .here circle + circle {
    stroke: var(--card);
  }
  .here text {
    fill: var(--card);
  }
  .columns {
    font-size: 12.5px;
    font-weight: 500;
    paint-order: stroke;
    stroke: var(--card);
    stroke-width: 6;
    stroke-linejoin: round;
  }
  .start {
    fill: var(--ink-soft);
    font-size: 11px;
    font-weight: 450;
  }
</style>
