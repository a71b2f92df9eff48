<!-- A position's moves, on rungs by the value that each leaves. Its own value is the lowest empty rung. -->
<script lang="ts">
  import * as v from 'valibot';
  import StillBoard from '#games/StillBoard.svelte';
  import { nimSum } from '#engine/binary.ts';
  import {
    after,
    formatPosition,
    letterOf,
    parsePartMove,
    partsOf,
    type Move,
    type Part,
  } from '#engine/game.ts';
  import { unwrap } from '#engine/result.ts';
  import { capitalised } from '#engine/words.ts';
  import { rungsOf } from './rungs.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '../Stateful.svelte';
  import OwnPosition from '../OwnPosition.svelte';
  import { readValued } from './valued.ts';

  const { place, opening }: { place: Place; opening: string } = $props();

  const schema = v.pipe(
    v.object({ position: v.string(), picked: v.nullable(v.string()) }),
    v.check(({ position, picked }) => {
      const read = readValued(position);
      return (
        read.ok &&
        (picked === null ||
          [...read.value.start.game.moves(read.value.start.state)].includes(picked))
      );
    }),
  );
  let now: v.InferOutput<typeof schema> = $derived({ position: opening, picked: null });

  const { position, picked } = $derived(now);
  const { start, values } = $derived(unwrap(readValued(position)));
  const own = $derived(Number(nimSum(values(start))));
  const leftBy = (move: Move): Part => after(start, move) as Part;

  /** What a move leaves of the game that it is made in. */
  function nameOf(move: Move): string {
    const index = start.game.parts ? parsePartMove(move).part : 0;
    const { game, state } = partsOf(leftBy(move))[index] as Part;
    return `${start.game.parts ? `${letterOf(index)}: ` : ''}${game.format(state).replaceAll(' ', '-')}`;
  }

  // Moves that leave the same game, such as a move and its mirror image, are shown once.
  const rungs = $derived(
    rungsOf(start, values).map((moves) => [
      ...new Map(
        moves.toReversed().map((move) => [start.game.key(leftBy(move).state), move]),
      ).values(),
    ]),
  );
  const tabStop = $derived(rungs.flat().find((move) => move === picked) ?? rungs.flat()[0]);

  function setPosition(typed: string): string | undefined {
    const read = readValued(typed);
    if (!read.ok) return read.error;
    now = { position: formatPosition(read.value.start), picked: null };
    return undefined;
  }
</script>

<Stateful
  {place}
  positions={[position]}
  bind:now
  {schema}
  oncue={({ position: cued }) => cued && setPosition(cued)}
>
  {#key position}
    <StillBoard
      position={start}
      status="Value {own}"
      shown={picked ?? undefined}
      look={{ values: values(start), form: 'piles' }}
    />
  {/key}
  <div
    class="ladder"
    role="toolbar"
    aria-label="Moves, by the value that they leave"
    {@attach arrowKeys()}
  >
    {#each rungs as moves, value (value)}
      <div class={['rung', { own: value === own }]}>
        <b class="value" aria-hidden="true">{value}</b>
        {#each moves as move (move)}
          <button
            type="button"
            class="move"
            aria-pressed={move === picked}
            tabindex={move === tabStop ? 0 : -1}
            onclick={() => (now = { position, picked: move })}
          >
            {nameOf(move)}<span class="unseen">, value {value}</span>
          </button>
        {:else}
          <span class="label">
            {value === own ? `No move leaves ${own}: the mex` : 'No move'}
          </span>
        {/each}
      </div>
    {/each}
  </div>
  <Feedback fromStart>
    {#if picked}
      {const left = $derived(values(leftBy(picked)))}
      {capitalised(start.game.describe(start.state, picked))}. That leaves a value of
      {left.length > 1 ? `${left.join(' ⊕ ')} = ` : ''}{nimSum(left)}, which is {nimSum(left) < own
        ? 'lower'
        : 'higher'}.
    {:else}
      <span class="unseen">{position} has value {own}.</span>
      Each button is what one move leaves. Its row gives the whole position’s new value. Choose one.
    {/if}
  </Feedback>
  <div class="controls">
    <Button
      disabled={!picked}
      onclick={() => picked && setPosition(formatPosition(leftBy(picked)))}
    >
      Go there
    </Button>
    <Button disabled={position === opening} onclick={() => setPosition(opening)}>
      Start again
    </Button>
  </div>
  <OwnPosition current={start} onchange={setPosition} />
</Stateful>

<style>
  .rung {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px 0.3rem;
    min-height: 2rem;
    padding: 2px 0 2px 2.1rem;
    border-bottom: 1px solid var(--rule);
  }
  .value {
    width: 1.8rem;
    margin-left: -2.1rem;
    text-align: center;
  }
  .own {
    background: var(--going);
    box-shadow: inset 3px 0 var(--accent);
  }
  .own .label {
    color: var(--ink);
    font-weight: 600;
  }
  .move {
    min-width: 1.9rem;
    min-height: 1.7rem;
    padding: 0 0.4rem;
    border: 1px solid var(--edge);
    border-radius: 6px;
    font-size: var(--small);
    font-weight: 550;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .move[aria-pressed='true'] {
    background: var(--ink);
    color: var(--paper);
  }
</style>
