<!-- A game beside a Nim pile of the reader's choice. The second player wins for just one pile. -->
<script lang="ts">
  import { formatPosition, type Part } from '#engine/game.ts';
  import * as v from 'valibot';
  import {
    DEFAULTS,
    isComputer,
    newMatch,
    playthroughOf,
    restarted,
    withPlaythrough,
    type Match,
  } from '#gameplay/match.ts';
  import { indices } from '#engine/iterables.ts';
  import { advance, seatOfTurn, seek, winner } from '#engine/playthrough.ts';
  import { unwrap } from '#engine/result.ts';
  import { listed } from '#engine/words.ts';
  import type { Parts } from '#games/sum/rules.ts';
  import { duelOf, LARGEST_PILE, readRival, readValued, undoing, upwardMove } from './valued.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import { readPosition } from '#games/onPage.ts';
  import type { Place } from '#authoring/place.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { matchOf, numberBetween } from '../schemas.ts';
  import Stateful from '../Stateful.svelte';
  import OwnPosition from '../OwnPosition.svelte';

  interface Props {
    place: Place;
    opening: string;
    /** Show the values, and begin with the pile that matches. */
    showValues: boolean;
    aid: string | undefined;
  }

  const { place, opening, showValues, aid }: Props = $props();

  const PILES = indices(LARGEST_PILE + 1);
  const schema = v.pipe(
    v.object({
      game: v.string(),
      pile: numberBetween(0, LARGEST_PILE),
      match: matchOf(readPosition),
      /** The piles that have been played to the end. */
      settled: v.array(numberBetween(0, LARGEST_PILE)),
    }),
    v.check(({ game, pile, match }) => readRival(game).ok && match.position === duelOf(game, pile)),
  );
  type State = v.InferOutput<typeof schema>;

  /** With values shown, the computer has already made its move upward, if it has one. */
  function fresh(game: string): State {
    const pile = showValues ? unwrap(readRival(game)).value : 0;
    const { start, values } = unwrap(readValued(duelOf(game, pile)));
    const rise = showValues && upwardMove(start as Part<Parts>, values);
    const match = newMatch(start, {
      seat: showValues ? 'second' : 'first',
      moves: rise ? [rise] : [],
    });
    return { game, pile, match, settled: [] };
  }
  let now = $derived(fresh(opening));

  const { game, pile, match, settled } = $derived(now);
  const { value } = $derived(unwrap(readRival(game)));
  const { values } = $derived(unwrap(readValued(duelOf(game, pile))));
  const playthrough = $derived(unwrap(playthroughOf(match, readPosition)));
  const position = $derived(playthrough.position as Part<Parts>);
  const undo = $derived.by(() => {
    if (!showValues || isComputer(match, seatOfTurn(match.cursor))) return undefined;
    return undoing(seek(playthrough, match.cursor - 1).position as Part<Parts>, position, values);
  });

  function onchange(next: Match): void {
    const isOver = next.moves.length > 0 && winner(unwrap(playthroughOf(next, readPosition)));
    now = { ...now, match: next, settled: isOver ? [...new Set([...settled, pile])] : settled };
  }

  function playUndo(): void {
    if (undo) onchange(withPlaythrough(match, unwrap(advance(playthrough, undo.move))));
  }

  function setGame(typed: string): string | undefined {
    const read = readRival(typed);
    if (!read.ok) return read.error;
    now = fresh(read.value.game);
    return undefined;
  }

  function setPile(size: number): void {
    now = { ...now, pile: size, match: restarted(match, { position: duelOf(game, size) }) };
  }
</script>

<Stateful
  {place}
  positions={[formatPosition(position)]}
  bind:now
  {schema}
  oncue={({ position: cued }) => cued && setGame(cued)}
>
  <Segmented
    legend="The Nim pile beside it"
    showLegend
    options={Object.fromEntries(PILES.map((size) => [size, String(size)]))}
    value={String(pile)}
    onchange={(size) => setPile(Number(size))}
  />
  <Playout
    {match}
    {onchange}
    look={{ aid, values: showValues ? values(position) : undefined }}
    chooseSeat
    suggest={() => undo?.move}
    scripted={() => upwardMove(position, values)}
  >
    {#snippet below()}
      {#if undo}<Feedback fromStart={match.seed === DEFAULTS.seed}>
          The computer moved game A <b>up</b>, from value {undo.from} to {undo.to}, and your pile
          cannot grow. But {undo.to} is a mex, so A can reach every smaller value. The marked move brings
          it back to {undo.from}.
        </Feedback>
      {/if}
    {/snippet}
    {#snippet controls()}
      {#if showValues}<Button primary disabled={!undo} onclick={playUndo}>Move it back</Button>{/if}
    {/snippet}
  </Playout>
  {#if settled.length > 0}
    {const others = $derived(settled.filter((size) => size !== value).toSorted())}
    <Feedback tone={settled.includes(value) ? 'right' : 'note'}>
      With best play,
      {#if others.length > 0}the first player wins beside a pile of {listed(others, 'or')}.{/if}
      {#if settled.includes(value)}
        {others.length > 0 ? 'The' : 'the'} second player wins beside a pile of {value}. That is the
        one.
      {:else}
        Try another pile.
      {/if}
    </Feedback>
  {/if}
  <OwnPosition current={unwrap(readPosition(game))} onchange={setGame} />
</Stateful>
