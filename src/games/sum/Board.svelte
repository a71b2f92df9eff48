<!-- Games side by side, each on its own board, and with its value where that is given. -->
<script lang="ts">
  import { nimSum } from '#engine/binary.ts';
  import { letterOf, parsePartMove, type Move, type Part } from '#engine/game.ts';
  import type { Parts } from './rules.ts';
  import { loadedDefinition } from '../onPage.ts';
  import BoardHead from '../common/BoardHead.svelte';
  import type { GameBoardProps } from '../common/board.ts';
  import TypedMove from '../common/TypedMove.svelte';
  import EqualPile from './EqualPile.svelte';
  import SumPart from './SumPart.svelte';

  const {
    position,
    start,
    moves = [],
    status,
    message,
    active,
    shown,
    look,
    showTyping,
    onmove,
  }: GameBoardProps = $props();

  const { game } = $derived(position);
  const values = $derived(look?.values);
  const known = $derived(values?.filter((value) => typeof value === 'bigint') ?? []);

  function titleOf(part: Part): string {
    const definition = loadedDefinition(part);
    return definition?.shortTitle ?? definition?.title ?? part.game.name;
  }

  function movesIn(part: number, all: readonly Move[]): Move[] {
    return all.map(parsePartMove).flatMap((one) => (one.part === part ? one.move : []));
  }
  const [anyMove] = $derived(position.game.moves(position.state));
  const example = $derived(anyMove ? position.game.describe(position.state, anyMove) : '');
</script>

<div class="board">
  <BoardHead {status} goal={game.goal} rule={game.howToMove} />
  <div class="parts">
    {#each position.state as Parts as part, index (index)}
      {const letter = $derived(letterOf(index))}
      <div class="part" role="group" aria-label="Game {letter}">
        <div class="name">
          <span><b class="letter">{letter}</b> {titleOf(part)}</span>
          {#if values}<EqualPile value={values[index]} />{/if}
        </div>
        <SumPart
          position={part}
          start={(start.state as Parts)[index] as Part}
          moves={movesIn(index, moves)}
          status="Game {letter}"
          message=" "
          active={active && !part.game.ending(part.state)}
          shown={movesIn(index, shown ? [shown] : [])[0]}
          look={{ form: 'piles', boardFor: look?.boardFor }}
          onmove={(words) => onmove(`${letter}: ${words}`)}
        />
      </div>
    {/each}
  </div>
  {#if values && look?.aid !== 'no-total'}
    <p class="total">
      {#if known.length === (position.state as Parts).length}
        Together: {known.join(' ⊕ ')} = <b>{nimSum(known)}</b>
      {:else}
        Together: {values.includes(null) ? 'unknown' : '…'}
      {/if}
    </p>
  {/if}
  <div class="foot live-only">
    <p class="message">
      {message || (active ? 'Choose what to take, in whichever game you like.' : '')}
    </p>
  </div>
  {#if showTyping}<TypedMove during={position} shown {example} {onmove} />{/if}
</div>

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(
      auto-fit,
      minmax(min(100%, 17rem * max(0.65, var(--picture, 1))), 1fr)
    );
    gap: var(--gap-s);
    padding-block: var(--gap-s);
  }
  .part {
    --row: calc(2.6rem * var(--picture, 1));
    --widest-ring: calc(13rem * var(--picture, 1));
    padding: 0.4rem var(--gap-s) 0;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper);
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: var(--gap-s);
    min-height: 1.7rem;
    font-weight: 600;
  }
  .letter {
    margin-right: 0.2rem;
    color: var(--accent);
  }
  .part :global(.foot) {
    min-height: 0;
    border: 0;
    font-size: var(--small);
  }
  .part :global(.foot:has(button)) {
    padding-bottom: 0.4rem;
  }
  .part :global(.message) {
    min-height: 1.4rem;
  }
  .part :global(:is(.cells, .piles)) {
    padding-block: 0.3rem 0;
  }
  .total {
    padding-bottom: var(--gap-s);
    font-size: 1.1rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
