<!-- Stones placed freely, to make a position. Nothing changes in the game until "Done". -->
<script lang="ts">
  import HexBoard from '#games/hex/HexBoard.svelte';
  import { COLOURS } from '#games/hex/view.ts';
  import { announce } from '#platform/announce.ts';
  import type { Position } from '#engine/game.ts';
  import type { Seat } from '#engine/playthrough.ts';
  import { hexSetUp, type HexState } from '#games/hex/rules.ts';
  import { cellName, emptyBoard, withStone } from '#games/hex/board.ts';
  import Button from '#ui/Button.svelte';
  import Segmented from '#ui/Segmented.svelte';

  interface Props {
    from: Position<HexState>;
    /** Without a position, the reader has cancelled. */
    ondone: (position?: Position<HexState>) => void;
  }

  const { from, ondone }: Props = $props();

  let board = $derived(from.state.board);
  let next = $derived(from.state.next);
  let colour = $state<Seat>('first');

  function toggle(cell: number): void {
    const stone = board.cells[cell] === colour ? null : colour;
    board = withStone(board, cell, stone);
    announce(`${cellName(board, cell)} is now ${stone ? COLOURS[stone].toLowerCase() : 'empty'}.`);
  }
</script>

<p class="status">Set up stones</p>
<HexBoard
  view={{ board }}
  label="Hex board. Choose cells to set up"
  placing={colour}
  onpick={toggle}
/>
<p class="label">Choose a cell to put a stone there. Choose it again to take the stone away.</p>
<div class="controls">
  <Segmented
    legend="Stones"
    showLegend
    options={COLOURS}
    value={colour}
    onchange={(seat) => (colour = seat)}
  />
  <Segmented
    legend="To move"
    showLegend
    options={COLOURS}
    value={next}
    onchange={(seat) => (next = seat)}
  />
</div>
<div class="controls">
  <Button primary onclick={() => ondone({ game: from.game, state: hexSetUp(board, next) })}>
    Done
  </Button>
  <Button onclick={() => (board = emptyBoard(board))}>Clear</Button>
  <Button onclick={() => ondone()}>Cancel</Button>
</div>

<style>
  .status {
    font-weight: 650;
  }
</style>
