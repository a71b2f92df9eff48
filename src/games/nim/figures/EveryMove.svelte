<!-- Every legal move, each with the nim-sum or the outcome that it leaves. -->
<script lang="ts">
  import * as v from 'valibot';
  import BinaryTable from '../BinaryTable.svelte';
  import BoardHead from '#games/common/BoardHead.svelte';
  import type { Cue } from '#platform/cues.ts';
  import { largest, nimSum } from '#engine/binary.ts';
  import { after, type Move } from '#engine/game.ts';
  import { unwrap } from '#engine/result.ts';
  import { capitalised, count } from '#engine/words.ts';
  import { dashed, parseTake } from '#games/common/piles.ts';
  import { MOVE_LIST_CAPACITY, pilePosition } from '../capacity.ts';
  import { arrowKeys } from '#ui/arrowKeys.ts';
  import Feedback from '#ui/Feedback.svelte';
  import Words from '#ui/Words.svelte';
  import OwnPiles, { notationFitting } from './OwnPiles.svelte';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '#figures/Stateful.svelte';

  interface Props {
    place: Place;
    opening: string;
    show: 'nim-sum' | 'outcome';
  }

  const { place, opening, show }: Props = $props();

  const schema = v.object({
    position: notationFitting(MOVE_LIST_CAPACITY),
    picked: v.optional(v.string()),
  });
  let now: v.InferOutput<typeof schema> = $derived({ position: opening });
  let focused = $state<Move>();

  const position = $derived(pilePosition(now.position));
  const { game, state: piles } = $derived(position);

  const options = $derived(
    [...game.moves(piles)]
      .map((move) => {
        const left = after(position, move);
        const sum = nimSum(left.state);
        const loses = game.theory?.outcome(left.state) === 'loss';
        const result =
          show === 'nim-sum'
            ? `with nim-sum ${sum}`
            : `which is ${loses ? 'losing for your opponent. A good move' : 'winning for your opponent'}`;
        const words = `${capitalised(game.describe(piles, move))}, leaving ${dashed(left.state)}, ${result}.`;
        const isGoal = show === 'nim-sum' ? sum === 0n : loses;
        return { move, ...unwrap(parseTake(move)), left: left.state, sum, isGoal, words };
      })
      .sort((one, other) => one.pile - other.pile || Number(one.amount - other.amount)),
  );
  const picked = $derived(options.find(({ move }) => move === now.picked));
  const tabStop = $derived(options.find(({ move }) => move === focused) ?? options[0]);

  const tally = $derived.by(() => {
    const goals = options.filter(({ isGoal }) => isGoal).length;
    const goal = show === 'nim-sum' ? 'a nim-sum of 0' : 'your opponent a losing position';
    if (options.length === 0) return 'No match is left, so there is no move.';
    return `${count(options.length, 'move')}, and ${goals || 'none'} ${goals > 1 ? 'leave' : 'leaves'} ${goal}.`;
  });

  function oncue(cue: Cue): undefined {
    if (cue.position) now = { position: cue.position };
  }
</script>

<Stateful {place} positions={[now.position]} bind:now {schema} {oncue}>
  <BoardHead status="Your move in {dashed(piles)}" goal={game.goal} />
  <p class="label">
    Each tile is a move: how many you take, and below it
    {show === 'nim-sum'
      ? 'the nim-sum that you leave'
      : 'what you leave your opponent. You want an L'}.
  </p>
  <div
    class="rows"
    style="--most:{largest(piles)}"
    role="toolbar"
    aria-label="Every legal move"
    {@attach arrowKeys()}
  >
    {#each piles.keys() as pile (pile)}
      <span class="name" aria-hidden="true">Pile {pile + 1}</span>
      <div class="tiles">
        {#each options.filter((option) => option.pile === pile) as option (option.move)}
          <button
            type="button"
            aria-pressed={option === picked}
            tabindex={option === tabStop ? 0 : -1}
            onfocus={() => (focused = option.move)}
            onclick={() => (now = { ...now, picked: option === picked ? undefined : option.move })}
          >
            <span class="unseen">{option.words}</span>
            <span class="amount" aria-hidden="true">−{option.amount}</span>
            <span
              class={['result', { loss: option.isGoal, win: show === 'outcome' && !option.isGoal }]}
              aria-hidden="true"
            >
              {show === 'nim-sum' ? option.sum : option.isGoal ? 'L' : 'W'}
            </span>
          </button>
        {/each}
      </div>
    {/each}
  </div>
  <Feedback fromStart><Words text={picked?.words ?? tally} /></Feedback>
  {#if show === 'nim-sum'}
    <BinaryTable piles={picked?.left ?? piles} before={piles} foot="nim-sum" />
  {/if}
  <OwnPiles
    position={now.position}
    capacity={MOVE_LIST_CAPACITY}
    onchange={(text) => (now = { position: text })}
  />
</Stateful>

<style>
  .rows {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 4px var(--gap-s);
  }
  .name {
    color: var(--ink-soft);
    font-size: var(--tiny);
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  button {
    display: grid;
    width: clamp(2.05rem, 100% / var(--most) - 3px, 3.2rem);
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 6px;
    line-height: 1.25;
  }
  button:hover,
  button[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .amount {
    color: var(--ink-soft);
    font-size: var(--tiny);
  }
  .result {
    font-weight: 700;
  }
</style>
