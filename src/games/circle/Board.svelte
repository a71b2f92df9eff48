<!-- Coins in a ring, whose holes stay open or close up. -->
<script lang="ts">
  import { count } from '#engine/words.ts';
  import { ARC_LENGTHS, arcThrough, hasOpenHoles, parseArc, placesOf } from './rules.ts';
  import { LARGEST_RING } from '#engine/limits.ts';
  import { parseTake, type Piles } from '../common/piles.ts';
  import type { GameBoardProps } from '../common/board.ts';
  import MarkingBoard, { type Order } from '../common/MarkingBoard.svelte';

  const given: GameBoardProps = $props();

  /** More coins than this would be too small to tap, so they are laid out in lines. */
  const MOST_IN_A_CIRCLE = 30;

  const { position, shown = '' } = $derived(given);
  const hasHoles = $derived(hasOpenHoles(position));
  const left = $derived(
    hasOpenHoles(position)
      ? position.state.replaceAll('.', '').length
      : ((position.state as Piles)[0] as bigint),
  );
  // A ring that has closed on nothing keeps one place, for the focus to rest on.
  const ring = $derived(
    hasOpenHoles(position)
      ? position.state
      : left > LARGEST_RING
        ? ''
        : 'o'.repeat(Number(left)) || '.',
  );
  const pieces = $derived(
    [...ring].map((mark, place) => ({
      name: `Coin ${place + 1}${mark === 'o' ? '' : ', gone'}`,
      label: hasHoles ? place + 1 : undefined,
      isGone: mark !== 'o',
    })),
  );
  const going = $derived.by(() => {
    const take = parseTake(shown);
    const arc = take.ok ? { first: 0, length: Number(take.value.amount) } : parseArc(shown);
    return arc ? placesOf(arc, ring.length) : [];
  });

  function ordersFor(marked: readonly number[]): Order[] {
    if (!ARC_LENGTHS.includes(marked.length) || !arcThrough(marked, ring.length)) return [];
    const words = hasHoles ? marked.map((place) => place + 1).join(' ') : String(marked.length);
    return [{ verb: 'Take', words }];
  }
</script>

<MarkingBoard
  {...given}
  noun="coin"
  example={hasHoles ? '3 to 5' : '2 coins'}
  {pieces}
  {going}
  {ordersFor}
>
  {#snippet layout(coin)}
    {const isRound = $derived(ring.length <= MOST_IN_A_CIRCLE && ring !== '')}
    <div class={isRound ? 'ring' : 'lines'} style:--places={Math.max(ring.length, 6)}>
      {#each pieces.keys() as place (place)}
        <span class="place" style:--turn="{place / ring.length}turn">{@render coin(place)}</span>
      {/each}
      <span class="label middle">
        {count(left, 'coin')}{isRound || ring === ''
          ? ''
          : '. The last place is next to the first.'}
      </span>
    </div>
  {/snippet}
</MarkingBoard>

<style>
  .ring {
    --coin: min(2.7rem, 255cqw / (var(--places) + 2.5));
    position: relative;
    display: grid;
    place-items: center;
    width: min(100%, var(--widest-ring, 18rem), var(--places) * 1.1rem + 4rem);
    aspect-ratio: 1;
    margin-inline: auto;
    container-type: inline-size;
  }
  .ring .place {
    position: absolute;
    width: var(--coin);
    transform: rotate(var(--turn)) translateY(calc(var(--coin) / 2 - 50cqw))
      rotate(calc(-1 * var(--turn)));
    transition: transform var(--motion);
  }
  .lines {
    display: grid;
    grid-template-columns: repeat(auto-fill, 2rem);
    justify-content: center;
    gap: 3px;
  }
  .lines .middle {
    grid-column: 1 / -1;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
