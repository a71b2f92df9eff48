<script lang="ts">
  import * as v from 'valibot';
  import type { Skin } from '#games/common/pileLayout.ts';
  import type { Cue } from '#platform/cues.ts';
  import {
    isComputer,
    restarted,
    wholeNumber,
    withPlaythrough,
    type Match,
  } from '#gameplay/match.ts';
  import type { Move } from '#engine/game.ts';
  import { advance, seatOfTurn, type Playthrough } from '#engine/playthrough.ts';
  import { unwrap } from '#engine/result.ts';
  import { parseNim } from '#games/lists/nim.ts';
  import { takesToZero } from '../rules.ts';
  import { formatTake, type Piles } from '#games/common/piles.ts';
  import { BUNDLE_ROOM, NIM_ONLY, TABLE_ROOM, type Aid } from '../capacity.ts';
  import Button from '#ui/Button.svelte';
  import OwnPiles from './OwnPiles.svelte';
  import type { Place } from '#figures/place.ts';
  import PilePlayout from '#gameplay/PilePlayout.svelte';
  import { matchOf } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  interface Props {
    place: Place;
    opening: Match;
    skin: Skin;
    aid: Aid;
    chooseSeat: boolean;
    own: boolean;
    /** Offer the move that pairs every bundle, whether or not it wins. */
    pairing: boolean;
  }

  const { place, opening, skin, aid, chooseSeat, own, pairing }: Props = $props();

  const schema = v.object({ match: matchOf(parseNim), lit: v.optional(wholeNumber) });
  let now: v.InferOutput<typeof schema> = $derived({ match: opening });
  const { match } = $derived(now);

  function setPosition(position: string): void {
    now = { match: restarted(match, { position }) };
  }

  function oncue({ position, pile }: Cue): string | undefined {
    if (position && !parseNim(position).ok) return NIM_ONLY;
    if (position) setPosition(position);
    now = { ...now, lit: pile };
    return undefined;
  }

  function pairingMove({ position, cursor }: Playthrough): Move | undefined {
    const take = takesToZero(position.state as Piles).at(-1);
    return take && !isComputer(match, seatOfTurn(cursor)) ? formatTake(take) : undefined;
  }

  function playPairingMove(playthrough: Playthrough): void {
    const move = pairingMove(playthrough);
    if (move) now = { match: withPlaythrough(match, unwrap(advance(playthrough, move))) };
  }
</script>

<Stateful {place} bind:now {schema} {oncue}>
  <PilePlayout
    {match}
    onchange={(next) => (now = { match: next })}
    {skin}
    {aid}
    {chooseSeat}
    lit={now.lit}
    suggest={pairing ? pairingMove : undefined}
  >
    {#snippet controls(playthrough)}
      {#if pairing}
        <Button
          primary
          disabled={!pairingMove(playthrough)}
          onclick={() => playPairingMove(playthrough)}
        >
          Pair everything
        </Button>
      {/if}
    {/snippet}
  </PilePlayout>
  {#if own}
    <OwnPiles
      position={match.position}
      room={{ none: undefined, bundles: BUNDLE_ROOM, table: TABLE_ROOM }[aid]}
      onchange={setPosition}
    />
  {/if}
</Stateful>
