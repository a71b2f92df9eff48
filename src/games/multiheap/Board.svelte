<!-- Piles, with a button for the move that takes from all of them. -->
<script lang="ts">
  import { largest } from '#engine/binary.ts';
  import type { Position } from '#engine/game.ts';
  import { capitalised } from '#engine/words.ts';
  import { formatEvery, parseEvery, type Multiheap } from './rules.ts';
  import { parseTake, type Piles } from '../common/piles.ts';
  import Button from '#ui/Button.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import type { GameBoardProps } from '../common/board.ts';
  import PileBoard from '../common/PileBoard.svelte';

  const given: GameBoardProps = $props();

  /** Larger amounts are typed. */
  const MOST_STEPS = 999n;

  const { game, state: piles } = $derived(given.position as Position<Piles> & { game: Multiheap });
  const start = $derived(given.start.state as Piles);

  // A choice belongs to the position that it was made in.
  let wanted = $derived((void piles, 1));
  let isAiming = $state(false);
  const limit = $derived(game.mostFromEvery(piles));
  const most = $derived(Math.max(1, Number(limit < MOST_STEPS ? limit : MOST_STEPS)));
  const amount = $derived(BigInt(Math.min(wanted, most)));
  const order = $derived(game.describe(piles, formatEvery(amount)));
  const canTake = $derived(given.active && limit > 0n);
  const take = $derived(parseTake(given.shown ?? ''));

  function takeFromEvery(): void {
    isAiming = false;
    given.onmove(order);
  }
</script>

<PileBoard
  {...given}
  view={{
    piles,
    start,
    going: take.ok ? take.value : undefined,
    goingFromEvery: isAiming && canTake ? amount : parseEvery(given.shown ?? ''),
  }}
  {game}
  showTyping={given.showTyping || largest(start) > 16n}
  message={given.message ||
    (given.active ? 'Choose a match to take it and all to its right, or use the button.' : '')}
>
  <!-- svelte-ignore a11y_no_static_element_interactions (leaving only ends a preview) -->
  <div
    class="controls every"
    onpointerleave={() => (isAiming = false)}
    onfocusout={() => (isAiming = false)}
  >
    <Stepper
      label="How many"
      value={Number(amount)}
      least={1}
      {most}
      onchange={(value) => ([wanted, isAiming] = [value, true])}
    />
    <Button disabled={!canTake} onpointermove={() => (isAiming = true)} onclick={takeFromEvery}>
      {capitalised(order)}
    </Button>
  </div>
</PileBoard>

<style>
  .every {
    padding-bottom: var(--gap-s);
  }
</style>
