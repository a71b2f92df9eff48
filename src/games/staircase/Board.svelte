<!-- A staircase that rises to the right. Choosing a coin moves it down, with all that lie on it. -->
<script lang="ts">
  import { total } from '#engine/binary.ts';
  import { indices } from '#engine/iterables.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import type { GameBoardProps } from '../common/board.ts';
  import CellTable from '../common/CellTable.svelte';
  import { moveDown, type Steps } from './rules.ts';

  const given: GameBoardProps = $props();

  const MOST_STEPS_DRAWN = 6;
  const MOST_COINS_DRAWN = 16;

  const steps = $derived(given.position.state as Steps);
  const isDrawn = $derived(steps.length <= MOST_STEPS_DRAWN && total(steps) <= MOST_COINS_DRAWN);
  const [first] = $derived(given.position.game.moves(steps));
  // A choice belongs to the position that it was made in.
  let focused = $derived((void steps, first));
  let element = $state<HTMLElement>();

  function choose(move: string, pick: (move: string) => void): void {
    // The coin is about to go, and would take the focus with it.
    element?.focus({ preventScroll: true });
    pick(move);
  }
</script>

<CellTable
  {...given}
  showTyping={given.showTyping || !isDrawn}
  example="2 from step 1"
  howToMove={isDrawn ? 'Choose a coin. It moves down with all above it.' : 'Type your move.'}
>
  {#snippet children(pick)}
    {#if isDrawn}
      <div
        class="stairs"
        role="toolbar"
        tabindex="-1"
        aria-label="Coins on each step: {steps.join(', ')}. {given.status}."
        bind:this={element}
        {@attach arrowKeys()}
      >
        {#each steps as coins, step (step)}
          <div>
            {#each indices(Number(coins)) as index (index)}
              {const move = $derived(moveDown(step, BigInt(index + 1)))}
              <button
                type="button"
                class={{ shown: move === given.shown }}
                tabindex={move === focused ? 0 : -1}
                aria-label={given.position.game.describe(steps, move)}
                aria-disabled={!given.active}
                onfocus={() => (focused = move)}
                onclick={() => choose(move, pick)}
              ></button>
            {/each}
            <span style:--step={step}>Step {step + 1}</span>
          </div>
        {/each}
      </div>
    {:else}
      <p>Coins on steps 1, 2, …: {steps.join(', ')}</p>
    {/if}
  {/snippet}
</CellTable>

<style>
  .stairs {
    display: flex;
    align-items: end;
    justify-content: center;
    min-height: 12rem;
  }
  .stairs > div {
    display: grid;
    flex: 0 1 4.5rem;
    gap: 2px;
  }
  button {
    height: 1.5rem;
    margin-inline: 12%;
    border: 1px solid var(--edge);
    border-radius: 0.75rem;
    background: var(--win);
  }
  button:is(.shown, :hover, :focus-visible),
  button:has(~ :global(:is(.shown, button:hover, button:focus-visible))) {
    border: 2px dashed var(--accent);
    background: var(--going);
  }
  span {
    height: calc(1.5rem + 0.9rem * var(--step));
    border-top: 2px solid var(--ink);
    background: var(--wash);
    font-size: var(--tiny);
    text-align: center;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
