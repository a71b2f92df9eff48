<script lang="ts">
  import { COLOURS } from '#games/hex/view.ts';
  import { indices } from '#engine/iterables.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import { moverAt, placeNodes, type Labels, type Tree, type TreeNode } from './trees.ts';

  interface Props {
    tree: Tree;
    labels: Labels;
    /** The one first move whose branch is open, in a tree too wide to draw whole. */
    branch: number | undefined;
    picked: number | undefined;
    onpick: (id: number) => void;
  }

  const { tree, labels, branch, picked, onpick }: Props = $props();
  let focused = $state<number>();

  const placed = $derived(placeNodes(tree, branch));
  const depths = $derived(Math.max(...tree.map(({ path }) => path.length)) + 1);
  const tabStop = $derived(placed.find(({ id }) => id === focused) ?? placed[0]);
  const nodeOf = (id: number): TreeNode => tree[id] as TreeNode;
  const down = (depth: number): string => `${(100 * (depth + 0.5)) / depths}%`;

  function nameOf(id: number): string {
    const node = nodeOf(id);
    const label = labels[id];
    const state = node.winner ? 'game over' : `${COLOURS[moverAt(node)]} to move`;
    const where = node.path.length > 0 ? `After ${node.path.join(', ')}` : 'The start';
    return `${where}: ${state}, ${label ? `labelled ${COLOURS[label]}` : 'not labelled'}`;
  }
</script>

<div
  class="tree"
  role="toolbar"
  aria-label="Game tree"
  style:--depths={depths}
  {@attach arrowKeys()}
>
  <svg class="edges" aria-hidden="true">
    {#each placed as { id, x, depth } (id)}
      {#each placed.filter((other) => nodeOf(id).children.includes(other.id)) as child (child.id)}
        <line
          class={{ chosen: labels[id] === moverAt(nodeOf(id)) && labels[child.id] === labels[id] }}
          x1="{100 * x}%"
          y1={down(depth)}
          x2="{100 * child.x}%"
          y2={down(depth + 1)}
        />
      {/each}
    {/each}
  </svg>
  {#each indices(depths - 1) as depth (depth)}
    <span class="mover" aria-hidden="true" style:top={down(depth - 0.5)}>
      {depth % 2 === 0 ? 'White' : 'Black'} to move
    </span>
  {/each}
  {#each placed as spot (spot.id)}
    {const { face } = $derived(nodeOf(spot.id))}
    {const label = $derived(labels[spot.id])}
    <button
      type="button"
      class={[
        'node',
        {
          sided: typeof face !== 'string',
          picked: spot.id === picked || (spot.id === branch && picked === undefined),
        },
      ]}
      style:left="{100 * spot.x}%"
      style:top={down(spot.depth)}
      tabindex={spot === tabStop ? 0 : -1}
      onfocus={() => (focused = spot.id)}
      onclick={() => onpick(spot.id)}
    >
      <span class="unseen">{nameOf(spot.id)}</span>
      {#if typeof face === 'string'}
        <span aria-hidden="true">{face}</span>
      {:else}
        <svg viewBox="-0.6 -0.55 2.7 1.97" aria-hidden="true">
          {#each face as seat, cell (cell)}
            <circle
              class={seat}
              cx={(cell % 2) + (cell > 1 ? 0.5 : 0)}
              cy={cell > 1 ? 0.87 : 0}
              r={seat ? 0.47 : 0.12}
            />
          {/each}
        </svg>
      {/if}
      {#if label}<b class={[label, { large: face === '' }]} aria-hidden="true">
          {COLOURS[label]}
        </b>{/if}
    </button>
  {/each}
</div>

<style>
  .tree {
    position: relative;
    height: calc(var(--depths) * var(--level));
    --level: calc(4.8rem * max(0.8, var(--picture, 1)));
    /* A stripe for each of Black's turns. */
    background: linear-gradient(transparent 50%, var(--wash) 50%) 0 0 / 100% calc(2 * var(--level));
    print-color-adjust: exact;
    forced-color-adjust: none;
  }
  .edges {
    width: 100%;
    height: 100%;
    stroke: var(--edge);
  }
  .chosen {
    stroke: var(--accent);
    stroke-width: 3;
  }
  .mover,
  .node,
  b {
    position: absolute;
  }
  .mover {
    left: 0.25rem;
    background: var(--card);
    color: var(--ink-soft);
    font-size: var(--tiny);
  }
  .mover:nth-of-type(even) {
    background: var(--wash);
  }
  .node {
    display: grid;
    place-items: center;
    width: min(3.1rem, 13.6%);
    height: 2.3rem;
    border: 1px solid var(--cell-line);
    border-radius: 7px;
    background: var(--cell);
    color: var(--black);
    font-weight: 600;
    white-space: nowrap;
    translate: -50% -50%;
  }
  .sided {
    border: 3px solid;
    border-color: var(--white) var(--black);
    border-radius: 3px;
    outline: 1px solid var(--cell-line);
  }
  .picked {
    box-shadow: 0 0 0 3px var(--cursor);
  }
  .node svg {
    width: 86%;
    fill: var(--cell-line);
  }
  .first {
    background: var(--white);
    color: var(--black);
    fill: var(--white);
  }
  .second {
    background: var(--black);
    color: var(--white);
    fill: var(--black);
  }
  b {
    top: calc(100% + 1px);
    padding-inline: 0.2rem;
    border: 1px solid var(--edge);
    border-radius: 4px;
    font-size: var(--tiny);
    line-height: 1.15;
  }
  .large {
    inset: -1px;
    display: grid;
    place-content: center;
    border-radius: inherit;
    font-size: var(--small);
  }
</style>
