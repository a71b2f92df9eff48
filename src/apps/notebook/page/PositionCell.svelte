<script lang="ts">
  import { untrack } from 'svelte';
  import type { Position } from '#engine/game.ts';
  import { parsePosition } from '#games/notation.ts';
  import LiveBoard from '../views/LiveBoard.svelte';
  import type { Actions } from './actions.svelte.ts';
  import { nearView, settled } from './deferred.svelte.ts';
  import { CELLS_DRAWN_AT_ONCE, type LiveCell } from './sheet.svelte.ts';

  const { actions, cell, number }: { actions: Actions; cell: LiveCell; number: number } = $props();
  const id = $props.id();

  const typed = settled(() => cell.source);
  const read = $derived(typed.value.trim() ? parsePosition(typed.value) : undefined);
  const error = $derived(read?.ok === false ? read.error : undefined);

  // While the text is wrong, the last good board stays.
  let lastGood: Position | undefined;
  const start = $derived.by(() => {
    if (read?.ok !== false) lastGood = read?.value;
    return lastGood;
  });

  let hasBeenNear = $state(untrack(() => actions.sheet.cells.length <= CELLS_DRAWN_AT_ONCE));
</script>

<div class="card stack">
  <div>
    <label class="line">
      <span class="label">Position</span>
      <input
        class="field source"
        type="text"
        aria-label="Position of cell {number}"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder="1 3 6 11, kayles 7, hex 4 b2"
        aria-invalid={error ? true : undefined}
        aria-describedby={id}
        value={cell.source}
        oninput={({ currentTarget }) => actions.write(cell, currentTarget.value)}
      />
    </label>
    <div {id} aria-live="polite">
      {#if error}<p class="error">{error}</p>{/if}
    </div>
  </div>
  {#if !hasBeenNear}
    <div class="room" {@attach nearView(() => (hasBeenNear = true))}></div>
  {:else if start}
    {#key start}<LiveBoard {start} explains />{/key}
  {/if}
</div>

<style>
  .room {
    height: 26rem;
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--gap-m);
  }
  input {
    flex: 1;
    min-width: 0;
    font-family: var(--mono);
  }
</style>
