<!-- Any impartial game but Nim, or a sum, in a lesson. -->
<script lang="ts">
  import * as v from 'valibot';
  import {
    isComputer,
    playthroughOf,
    restarted,
    withPlaythrough,
    type Match,
  } from '#gameplay/match.ts';
  import { formatPosition, play, type Move, type Part, type Position } from '#engine/game.ts';
  import { indices } from '#engine/iterables.ts';
  import { advance, seatOfTurn, type Playthrough } from '#engine/playthrough.ts';
  import { mapped, unwrap, type Result } from '#engine/result.ts';
  import { isRing } from '#games/circle/rules.ts';
  import { isSubtractionGame } from '#games/subtraction/rules.ts';
  import { mirrorMove } from '#games/circle/mirror.ts';
  import Button from '#ui/Button.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import { kit } from '#gameplay/kits/impartial.ts';
  import type { Place } from '../place.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { matchOf } from '../schemas.ts';
  import Stateful from '../Stateful.svelte';
  import OwnGame from './OwnGame.svelte';
  import { readValued } from './valued.ts';

  interface Props {
    place: Place;
    opening: Match;
    chooseSeat: boolean;
    /** Steppers for a ring's size, or for a subtraction game's pile and limit. */
    sizes: boolean;
    /** Wythoff's game as piles or as a queen. */
    morph: boolean;
    /** Offer the mirror strategy's move, whether or not it wins. */
    mirror: boolean;
    countdown: boolean;
    showValues: boolean;
    own: boolean;
  }

  const { place, opening, chooseSeat, sizes, morph, mirror, countdown, showValues, own }: Props =
    $props();

  function admit(typed: string): Result<Position> {
    return showValues ? mapped(readValued(typed), ({ start }) => start) : kit.read(typed);
  }

  const schema = v.object({
    match: matchOf(kit.read, (start) => admit(formatPosition(start)).ok),
    form: v.picklist(['piles', 'queen']),
  });
  let now: v.InferOutput<typeof schema> = $derived({
    match: opening,
    form: morph ? 'piles' : 'queen',
  });

  const { match } = $derived(now);
  const notation = $derived(match.position);
  const playthrough = $derived(unwrap(playthroughOf(match, kit.read)));
  const { start, position } = $derived(playthrough);
  const valued = $derived(showValues ? unwrap(readValued(notation)) : undefined);

  function setPosition(typed: string): string | undefined {
    const read = admit(typed);
    if (!read.ok) return read.error;
    now = { ...now, match: restarted(match, { position: formatPosition(read.value) }) };
    return undefined;
  }

  function setLimit(limit: number): void {
    const amounts = indices(limit).map((index) => index + 1);
    setPosition(notation.replace(/:\S+/, `:${amounts.join()}`));
  }

  function mirrored({ moves, cursor }: Playthrough): Move | undefined {
    if (!isRing(start) || isComputer(match, seatOfTurn(cursor))) return undefined;
    const move = mirrorMove(start.state.length, moves.slice(0, cursor));
    return move && play(position, move).ok ? move : undefined;
  }

  function playMirrored(): void {
    const move = mirrored(playthrough);
    if (move) now = { ...now, match: withPlaythrough(match, unwrap(advance(playthrough, move))) };
  }
</script>

<Stateful {place} bind:now {schema} oncue={({ position: cued }) => cued && setPosition(cued)}>
  {#if sizes || morph}
    {const resize = $derived((size: number) => setPosition(`${start.game.name} ${size}`))}
    <div class="controls settings">
      {#if morph}
        <Segmented
          legend="Draw as"
          options={{ piles: 'Two piles', queen: 'A queen' }}
          value={now.form}
          onchange={(form) => (now = { ...now, form })}
        />
      {:else if isRing(start)}
        <Stepper
          label="Coins"
          value={start.state.length}
          least={mirror ? 4 : 1}
          most={24}
          onchange={resize}
        />
      {:else if isSubtractionGame(start)}
        <Stepper
          label="Matches"
          value={Number(start.state[0])}
          least={1}
          most={32}
          onchange={resize}
        />
        <Stepper
          label="Limit"
          value={start.game.amounts.length}
          least={1}
          most={9}
          onchange={setLimit}
        />
      {/if}
    </div>
  {/if}
  <Playout
    {match}
    onchange={(next) => (now = { ...now, match: next })}
    {kit}
    look={{ asPiles: now.form === 'piles', countdown, values: valued?.values(position as Part) }}
    {chooseSeat}
    suggest={mirror ? mirrored : undefined}
  >
    {#snippet controls()}
      {#if mirror}
        <Button primary disabled={!mirrored(playthrough)} onclick={playMirrored}>Mirror it</Button>
      {/if}
    {/snippet}
  </Playout>
  {#if own}<OwnGame position={notation} onsubmit={setPosition} />{/if}
</Stateful>
