<!-- Nim, and beneath it the pocket from which matches can be put back. -->
<script lang="ts">
  import { largest } from '#engine/binary.ts';
  import { indices } from '#engine/iterables.ts';
  import { matches, parseTake } from '../common/piles.ts';
  import { formatPutBack, parsePutBack, type PocketState } from './rules.ts';
  import Button from '#ui/Button.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import type { GameBoardProps } from '../common/board.ts';
  import Matches from '../common/Matches.svelte';
  import PileBoard from '../common/PileBoard.svelte';
  import { frameFor, looseSlot } from '../common/pileLayout.ts';

  const { position, start, shown = '', ...rest }: GameBoardProps = $props();

  /** Past these, matches are put back by typing. */
  const MOST_DRAWN = 16;
  const MOST_BUTTONS = 6;

  const now = $derived(position.state as PocketState);
  const first = $derived(start.state as PocketState);
  const take = $derived(parseTake(shown));
  const back = $derived(parsePutBack(shown));
  const isSmall = $derived(first.pocket <= MOST_DRAWN && now.piles.length <= MOST_BUTTONS);
  const frame = $derived(frameFor(Number(first.pocket)));

  // A choice belongs to the position that it was made in.
  let wanted = $derived((void now, 1));
  const amount = $derived(Math.max(1, Math.min(wanted, Number(now.pocket))));

  function putBack(pile: number): void {
    rest.onmove(position.game.describe(now, formatPutBack({ pile, amount: BigInt(amount) })));
  }
</script>

<PileBoard
  {...rest}
  view={{
    piles: now.piles,
    start: now.piles.map((size, pile) => largest([size, first.piles[pile] ?? 0n])),
    going: take.ok ? take.value : undefined,
    lit: back?.pile,
  }}
  game={position.game}
  whole={now}
  message={rest.message ||
    (rest.active ? 'Choose a match to take it and all to its right, or use the pocket.' : '')}
  showTyping={rest.showTyping || !isSmall}
>
  <div class="pocket">
    <div class="held">
      <span>Pocket: <b>{matches(now.pocket)}</b></span>
      {#if isSmall}
        <Matches
          {frame}
          lines={1}
          slots={indices(Number(first.pocket)).map((index) => looseSlot(index, frame))}
          takenFrom={Number(now.pocket)}
          goingFrom={Number(now.pocket - (back?.amount ?? 0n))}
        />
      {/if}
    </div>
    {#if isSmall}
      <div class="controls">
        <Stepper
          label="Put back"
          value={amount}
          least={1}
          most={Math.max(1, Number(now.pocket))}
          onchange={(value) => (wanted = value)}
        />
        {#each now.piles.keys() as pile (pile)}
          <Button disabled={!rest.active || now.pocket === 0n} onclick={() => putBack(pile)}>
            On pile {pile + 1}
          </Button>
        {/each}
      </div>
    {/if}
  </div>
</PileBoard>

<style>
  .pocket {
    --row: 2.2rem;
    margin-bottom: var(--gap-s);
    padding: var(--gap-s) var(--gap-m) var(--gap-m);
    border: 1px dashed var(--edge);
    border-radius: 0 0 1.2rem 1.2rem;
  }
  .held {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
    overflow-wrap: anywhere;
  }
  .held > span {
    min-width: 8.2rem;
  }
</style>
