<!-- Which positions of two piles win: gold and round, or slate and square, as in the lessons. -->
<script lang="ts">
  import { indices } from '#engine/iterables.ts';
  import { ticks } from '#ui/plot/plotting.ts';

  const { rows }: { rows: readonly string[] } = $props();

  const MOST_NUMBERED = 16;

  const columns = $derived(rows[0]?.length ?? 1);
  const side = $derived(Math.max(columns, rows.length));
  const numbered = (length: number): number[] =>
    side <= MOST_NUMBERED ? indices(length) : ticks(0, length - 1, (10 * length) / side);

  const placesOf = (letter: string): [number, number][] =>
    rows.flatMap((row, down) =>
      [...row].flatMap((found, along): [number, number][] =>
        found === letter ? [[down, along]] : [],
      ),
    );
  const dots = (letter: string): string =>
    placesOf(letter)
      .map(([down, along]) => `M${along + 0.5} ${down + 0.5}h.001`)
      .join('');
  const losing = $derived(placesOf('l').map((piles) => piles.join('-')));
</script>

<div>
  <p class="label key">
    Pile 1 down the side, pile 2 along the top. <span class="outcome loss">L</span>Losing
    <span class="outcome win">W</span>Winning
  </p>
  <div class="grid" style:max-width="{Math.min(2 * columns, (30 * columns) / side)}rem">
    <svg
      viewBox="0 0 {columns} {rows.length}"
      role="img"
      aria-label="A grid of winning and losing positions. The losing ones are listed next."
    >
      <path class="wins" d={dots('w')} />
      <path class="losses" d={dots('l')} />
    </svg>
    <div aria-hidden="true">
      {#each numbered(columns) as pile (pile)}
        <span class="label along" style:left="{(100 * (pile + 0.5)) / columns}%">{pile}</span>
      {/each}
      {#each numbered(rows.length) as pile (pile)}
        <span class="label down" style:top="{(100 * (pile + 0.5)) / rows.length}%">{pile}</span>
      {/each}
    </div>
  </div>
  <details class="live-only">
    <summary>The losing positions</summary>
    <p class="label">{losing.join(', ') || 'None'}.</p>
  </details>
</div>

<style>
  .key {
    text-align: center;
  }
  .key .outcome {
    margin-left: var(--gap-s);
  }
  .grid {
    position: relative;
    width: calc(100% - 3rem);
    margin: 1.7rem auto var(--gap-s);
    translate: 0.7rem;
    print-color-adjust: exact;
  }
  svg {
    display: block;
  }
  .wins {
    stroke: var(--win);
    stroke-linecap: round;
    stroke-width: 0.62;
  }
  .losses {
    stroke: var(--pen);
    stroke-linecap: square;
    stroke-width: 0.86;
  }
  .along,
  .down {
    position: absolute;
    font-size: 0.8rem;
  }
  .along {
    bottom: 100%;
    translate: -50% 0;
  }
  .down {
    right: calc(100% + 0.3rem);
    translate: 0 -50%;
  }
  @media (forced-colors: active) {
    .wins {
      stroke: GrayText;
    }
    .losses {
      stroke: CanvasText;
    }
  }
</style>
