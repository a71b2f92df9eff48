<!-- Wythoff's losing pairs, one at a time, on the queen's board. -->
<script lang="ts">
  import * as v from 'valibot';
  import Feedback from '#ui/Feedback.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  interface Props {
    place: Place;
    /** In order of their gap. */
    all: [number, number][];
    opening: number;
    /** Draw the two golden lines, in place of the squares from which a pair can be reached. */
    lines: boolean;
  }

  const { place, all, opening, lines }: Props = $props();

  const PHI = (1 + Math.sqrt(5)) / 2;
  const schema = $derived(v.object({ pairs: numberBetween(1, all.length) }));
  let now = $derived({ pairs: opening });

  const found = $derived(all.slice(0, now.pairs));
  const gap = $derived(now.pairs - 1);
  const [small, large] = $derived(all[gap] as [number, number]);
  const side = $derived(Math.max(12, (all[now.pairs]?.[1] ?? large) + 2));
  const squares = $derived(
    found.flatMap(([a, b]) =>
      a === b
        ? [[a, b]]
        : [
            [a, b],
            [b, a],
          ],
    ) as [number, number][],
  );
  const grid = $derived(
    Array.from(
      { length: side + 1 },
      (_, line) => `M${line - 0.5} -.5v${side}M-.5 ${line - 0.5}h${side}`,
    ).join(''),
  );
  const ticks = $derived([0, 5, 10, 15, 20, 25, 30].filter((tick) => tick < side));
</script>

<Stateful {place} positions={[`wythoff ${small} ${large}`]} bind:now {schema}>
  <div class="controls settings">
    <Stepper
      label="Losing pairs found"
      value={now.pairs}
      least={1}
      most={all.length}
      onchange={(pairs) => (now = { pairs })}
    />
  </div>
  <div class="golden">
    <div class="plot">
      <!-- The numbers are outside the drawing, so that they keep their size when it shrinks. -->
      {#each ticks as tick (tick)}
        {const along = $derived(`${(100 * (tick + 0.5)) / side}%`)}
        <span class="column" style:left={along} aria-hidden="true">{tick}</span>
        <span class="row" style:top={along} aria-hidden="true">{tick}</span>
      {/each}
      <svg
        viewBox="-0.5 -0.5 {side} {side}"
        role="img"
        aria-label="The losing squares lie near two straight lines from the corner. The table lists them."
      >
        {#each lines ? [] : squares as [row, column] (`${row}-${column}`)}
          {const reach = $derived(side - 1 - Math.max(row, column))}
          <path class="reach" d="M{column} {row}H{side - 1}M{column} {row}V{side - 1}" />
          <path class="reach diagonal" d="M{column} {row}l{reach} {reach}" />
        {/each}
        <path class="grid" d={grid} />
        {#each squares as [row, column] (`${row}-${column}`)}
          <rect
            class={{ latest: Math.abs(row - column) === gap }}
            x={column - 0.5}
            y={row - 0.5}
            width="1"
            height="1"
          />
        {/each}
        {#if lines}<path
            class="line"
            d="M{side - 0.5} {(side - 0.5) / PHI}L0 0L{(side - 0.5) / PHI} {side - 0.5}"
          />{/if}
      </svg>
    </div>
    <table>
      <thead>
        <tr>
          <th scope="col">Gap</th><th scope="col">Pair</th>{#if lines}<th scope="col">
              Gap × φ
            </th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each found as pair, index (index)}
          <tr class={{ latest: index === gap }}>
            <td>{index}</td>
            <td>{pair.join('-')}</td>
            {#if lines}<td>{(index * PHI).toFixed(2)}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <Feedback fromStart>
    {#if gap === 0}
      0-0 is losing: the game is over.
    {:else if lines}
      {gap} × φ is about {(gap * PHI).toFixed(2)}. Round down to {small}, and add {gap} to get {large}.
    {:else}
      The smallest number in no earlier pair is {small}, and the next gap is {gap}. That gives {small}-{large}.
    {/if}
  </Feedback>
</Stateful>

<style>
  .golden {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: var(--gap-s);
    print-color-adjust: exact;
  }
  .plot {
    position: relative;
    flex: 1 1 11.5rem;
    max-width: calc(18.5rem * max(0.65, var(--picture, 1)));
    margin: 1.3rem 0 0 1.5rem;
  }
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  span {
    position: absolute;
    color: var(--ink-soft);
    font-size: var(--tiny);
    line-height: 1.3;
  }
  .column {
    bottom: 100%;
    translate: -50%;
  }
  .row {
    right: 100%;
    translate: -0.25rem -50%;
  }
  path {
    fill: none;
  }
  .grid {
    stroke: var(--edge);
    stroke-width: 0.4;
    vector-effect: non-scaling-stroke;
  }
  .reach {
    stroke: var(--win);
    stroke-linecap: round;
    stroke-width: 0.34;
  }
  .diagonal {
    stroke-width: 0.24;
  }
  rect {
    fill: var(--loss);
    stroke: var(--ink);
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
  }
  rect.latest {
    stroke: var(--accent);
    stroke-width: 3;
  }
  .line {
    stroke: var(--walk);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  table {
    border-collapse: collapse;
    font-size: var(--small);
    text-align: center;
  }
  th,
  td {
    padding: 0 0.35rem;
    white-space: nowrap;
  }
  th {
    border-bottom: 1px solid var(--edge);
  }
  tr.latest {
    background: var(--going);
    font-weight: 650;
  }
</style>
