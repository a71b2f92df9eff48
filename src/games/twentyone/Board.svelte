<!-- The 21 game: a track of numbers, with those said marked by who said them. -->
<script lang="ts">
  import type { Position } from '#engine/game.ts';
  import { indices } from '#engine/iterables.ts';
  import { matches } from '../common/piles.ts';
  import type { Counting } from './rules.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import CellTable from '../common/CellTable.svelte';
  import { isInSum, type GameBoardProps } from '../common/board.ts';
  import Matches from '../common/Matches.svelte';
  import { frameFor, looseSlot } from '../common/pileLayout.ts';

  const given: GameBoardProps = $props();

  const COLUMNS = 7;
  /** A longer track is shown a window at a time. */
  const MOST_SHOWN = 42n;
  const isPart = isInSum();

  const { game, state: said } = $derived(given.position as Position<bigint> & { game: Counting });
  const { target } = $derived(game);
  const reach = $derived(said + game.countMoves(said));
  const first = $derived.by(() => {
    const start = given.start.state as bigint;
    const from = isPart && start > 0n ? start : 1n;
    return target - from < MOST_SHOWN || said < from + 7n ? from : said - 6n;
  });
  const length = $derived(Number(target - first < MOST_SHOWN ? target - first + 1n : MOST_SHOWN));
  const numbers = $derived(indices(length).map((index) => first + BigInt(index)));

  let focused = $state<bigint>();
  const next = $derived(said < target ? said + 1n : target);
  const tabStop = $derived(focused !== undefined && numbers.includes(focused) ? focused : next);
</script>

<CellTable
  {...given}
  example="say {next}"
  howToMove={said === 0n ? 'The first number must be 1.' : `The last number said is ${said}.`}
>
  {#snippet children(pick)}
    <div
      class={['track', { long: target > 9999n }]}
      role="toolbar"
      aria-label="Numbers. The last said is {said}. {given.status}."
      onfocusout={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node) || (focused = undefined)}
      {@attach arrowKeys(target > 9999n ? 1 : COLUMNS)}
    >
      {#each numbers as number, place (place)}
        {const turn = $derived(given.moves?.indexOf(String(number)) ?? -1)}
        {const isOpen = $derived(number > said && number <= reach)}
        <button
          type="button"
          class={{
            passed: number < said && turn < 0,
            said: turn >= 0 || number === said,
            second: turn % 2 === 1 && !isPart,
            open: isOpen && given.active,
            coming: String(number) === given.shown,
            fatal: number === target,
          }}
          aria-disabled={!isOpen || !given.active}
          tabindex={number === tabStop ? 0 : -1}
          onfocus={() => (focused = number)}
          onclick={() => pick(String(number))}
        >
          {number}{#if turn >= 0}<span class="unseen">, said</span>{/if}
        </button>
      {/each}
    </div>
    {#if given.look?.aid === 'countdown' && target <= MOST_SHOWN}
      {const frame = $derived({ ...frameFor(1), perLine: Number(target) })}
      <p class="label left">Still to count: <b>{matches(target - said)}</b></p>
      <div class="pile">
        <Matches
          {frame}
          lines={1}
          slots={indices(Number(target)).map((index) => looseSlot(index, frame))}
          takenFrom={Number(target - said)}
          goingFrom={Number(target - BigInt(given.shown ?? said))}
        />
      </div>
    {/if}
  {/snippet}
</CellTable>

<style>
  .track {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 2.9rem));
    justify-content: center;
    gap: 5px;
  }
  button {
    aspect-ratio: 1;
    border: 2px solid transparent;
    border-radius: 50%;
    color: var(--ink-soft);
    font-size: 1.05rem;
    font-weight: 600;
    text-align: center;
  }
  .long {
    grid-template-columns: minmax(0, 1fr);
    max-height: 20rem;
    overflow-y: auto;
  }
  .long button {
    aspect-ratio: auto;
    min-height: 2rem;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  .passed {
    font-weight: 400;
    text-decoration: line-through;
  }
  .fatal {
    color: var(--accent);
    text-decoration-line: underline;
    text-decoration-style: double;
  }
  /* The starter's numbers are light, and the other player's dark, like stones. */
  .said {
    border-color: var(--edge);
    border-radius: 50% 50% 50% 4px;
    background: var(--white);
    color: var(--black);
  }
  .second {
    border-radius: 50% 50% 4px;
    background: var(--black);
    color: var(--white);
  }
  .open,
  .coming {
    border: 2px dashed var(--accent);
    color: var(--ink);
  }
  .open:hover,
  .coming {
    background: var(--going);
  }
  .left {
    margin-top: var(--gap-s);
  }
</style>
