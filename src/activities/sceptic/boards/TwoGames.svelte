<script lang="ts">
  import { columnOf, rowOf } from '#games/hex/board.ts';
  import { GAMES, UPRIGHT } from '#games/hex/figures/stealing/narration.ts';
  import PairBoards from '#games/hex/figures/stealing/PairBoards.svelte';
  import { boxOf, project } from '#games/hex/geometry.ts';
  import type { Side } from '#games/hex/stealing.ts';
  import { nameOfCell } from '#games/hex/view.ts';
  import type { BoardProps } from '../argument.ts';
  import { getPointing } from '../pointing.ts';
  import Target from '../Target.svelte';
  import { spotId, type TwoGames } from './twoGames.ts';

  const { scene }: BoardProps<TwoGames> = $props();
  const pointing = getPointing();

  function styleAt(side: Side, cell: number): string {
    const { board } = scene.views[side];
    const box = boxOf(board, UPRIGHT).viewBox.split(' ').map(Number);
    const [left, top, width, height] = box as [number, number, number, number];
    const [x, y] = project([columnOf(board, cell), rowOf(board, cell)], UPRIGHT);
    return `left:${(100 * (x - left)) / width}%;top:${(100 * (y - top)) / height}%;width:${90 / width}%`;
  }
</script>

<div class="two-games">
  <PairBoards views={scene.views} book={scene.book} copy={scene.copy}>
    {#snippet over(side)}
      {#each scene.views[side].board.cells.keys() as cell (cell)}
        {#if pointing.targets.includes(spotId(side, cell))}
          <span style={styleAt(side, cell)}>
            <Target
              id={spotId(side, cell)}
              label="{nameOfCell(scene.views[side], cell)}, in the {GAMES[side]}"
            />
          </span>
        {/if}
      {/each}
    {/snippet}
  </PairBoards>
</div>

<style>
  .two-games :global(.pair) {
    --tallest: clamp(9rem, 50svh - 13rem, 14rem);
  }
  .two-games :global(.games) {
    @container (min-width: 37rem) {
      --tallest: max(12rem, 100svh - 27rem);
    }
  }
  span {
    --aim-radius: 50%;
    /* The cells are the same in both themes, so this must be too. */
    --you: color-mix(in srgb, var(--cursor) 50%, transparent);
    position: absolute;
    z-index: 1;
    aspect-ratio: 1;
    translate: -50% -50%;
  }
</style>
