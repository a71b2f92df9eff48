<!-- What lies on a Hex board's cells: stones, the chain, the walk and the labels. -->
<script lang="ts">
  import type { Seat } from '#engine/playthrough.ts';
  import { cellName } from './board.ts';
  import type { Point } from './walk.ts';
  import { cellOutline, pointsOf, project, type Pose } from './geometry.ts';
  import type { HexView } from './view.ts';

  interface Props {
    view: HexView;
    pose: Pose;
    preview: HexView['ghost'];
    landed: HexView['ghost'];
    pointOf: (cell: number) => Point;
    shade: (seat: Seat) => Seat;
  }

  const { view, pose, preview, landed, pointOf, shade }: Props = $props();
  const { board, last, chain, spare, ringed = [], notes = {}, path, painted } = $derived(view);

  const ZONE_COLOURS = 5;
  const SIGNS = { win: 'W', loss: 'L', unknown: '?' };
  const STAR =
    '0,-.27 .07,-.09 .26,-.08 .11,.04 .16,.22 0,.12 -.16,.22 -.11,.04 -.26,-.08 -.07,-.09';

  const ghost = $derived(preview ?? view.ghost);
  const stones = $derived(
    painted ? [] : [...board.cells.keys()].filter((cell) => board.cells[cell]),
  );
  const onto = (point: Point): string => `translate(${project(point, pose).join()})`;
  function headingOf(points: readonly Point[]): number {
    const leg = points.length > 1 ? points.slice(-2) : [...points, [0, 0] as const];
    const [[x0, y0], [x1, y1]] = leg.map((point) => project(point, pose)) as [Point, Point];
    return Math.round((Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI);
  }
  const at = (cell: number): string => onto(pointOf(cell));
</script>

{#if view.mirror}
  <polyline
    class="mirror"
    points={pointsOf(
      [
        [-0.33, -0.33],
        [board.columns - 0.67, board.rows - 0.67],
      ],
      pose,
    )}
  />
{/if}
{#each Object.entries(view.zones ?? {}) as [cell, zone] (cell)}
  <polygon
    class="zone"
    fill="var(--zone-{zone % ZONE_COLOURS})"
    points={cellOutline(pointOf(Number(cell)), pose)}
  />
{/each}
{#each Object.entries(view.verdicts ?? {}) as [cell, verdict] (cell)}
  <g class={verdict} transform={at(Number(cell))}>
    {#if verdict === 'win'}<circle r="0.31" />{:else if verdict === 'loss'}
      <rect x="-0.21" y="-0.21" width="0.42" height="0.42" rx="0.05" />
    {/if}
    <text>{SIGNS[verdict]}</text>
  </g>
{/each}
{#each Object.entries(notes) as [cell, letter] (cell)}
  <text class="second" transform={at(Number(cell))}>{letter}</text>
{/each}
{#each stones as cell (cell)}
  <circle
    class={['stone', shade(board.cells[cell] as Seat), { dimmed: view.dimmed?.includes(cell) }]}
    r="0.38"
    transform={at(cell)}
  />
{/each}
{#if landed}<circle
    class={['stone', shade(landed.seat)]}
    r="0.38"
    transform={at(landed.cell)}
  />{/if}
{#if chain}
  <polyline class="chain" points={pointsOf([...chain, ...chain.slice(-1)].map(pointOf), pose)} />
{/if}
{#if last !== undefined && last !== spare}<circle class="last" r="0.11" transform={at(last)} />{/if}
{#if spare !== undefined}<polygon class="spare" points={STAR} transform={at(spare)} />{/if}
{#each ringed as cell (cell)}<circle class="ring" r="0.45" transform={at(cell)} />{/each}
{#if ghost}
  <g transform={at(ghost.cell)}>
    <circle class={['ghost', shade(ghost.seat)]} r="0.42" />
    <text class={shade(ghost.seat) === 'first' ? 'second' : 'first'}>
      {cellName(board, ghost.cell)}
    </text>
  </g>
{/if}
{#if path}
  <polyline class="path" points={pointsOf(path, pose)} />
  <polygon
    class="walker"
    points=".27,0 -.16,.2 -.16,-.2"
    transform="{onto(path.at(-1) as Point)} rotate({headingOf(path)})"
  />
{/if}

<style>
  .stone {
    stroke: var(--black);
    stroke-width: 0.025;
  }
  .zone {
    stroke: var(--cell-line);
    stroke-width: 0.03;
  }
  .win circle {
    fill: var(--win);
    stroke: var(--on-win);
    stroke-width: 0.03;
  }
  .win text,
  .unknown text {
    fill: var(--on-win);
  }
  .loss rect {
    fill: var(--loss);
  }
  .loss text {
    fill: var(--on-loss);
  }
  .mirror {
    stroke: var(--cursor);
    stroke-dasharray: 0.02 0.12;
    stroke-width: 0.05;
  }
  .dimmed {
    opacity: 0.22;
  }
  .chain,
  .path,
  .ring {
    fill: none;
  }
  .chain {
    stroke: var(--trace);
    stroke-width: 0.13;
  }
  .last {
    fill: var(--trace);
  }
  .spare {
    fill: var(--spare);
  }
  .ring {
    stroke: var(--cursor);
    stroke-width: 0.09;
  }
  .ghost {
    fill-opacity: 0.75;
    stroke: var(--trace);
    stroke-dasharray: 0.1 0.14;
    stroke-width: 0.06;
  }
  .path {
    stroke: var(--walk);
    stroke-width: 0.13;
  }
  .walker {
    fill: var(--walk);
    stroke: var(--black);
    stroke-width: 0.04;
  }
</style>
