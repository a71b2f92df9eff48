<!-- The reader attacks a proof that is drawn on the board, and the computer answers from it. -->
<script lang="ts">
  import * as v from 'valibot';
  import { STANDARD_BUDGET } from '#engine/levels.ts';
  import ProofList from '../ProofList.svelte';
  import { overlayOf, replyByProof } from '../proofWords.ts';
  import { runInWorker } from '#gameplay/adviser.ts';
  import { playthroughOf, wholeNumber, type Match } from '#gameplay/match.ts';
  import { formatPosition, type Move } from '#engine/game.ts';
  import { seek, type Playthrough } from '#engine/playthrough.ts';
  import { unwrap } from '#engine/result.ts';
  import type { HexState } from '../rules.ts';
  import { cellName, parseCell } from '../board.ts';
  import type { Explanation } from '../solver/explanation.ts';
  import { asking } from '#gameplay/asking.svelte.ts';
  import { readPosition } from '#games/onPage.ts';
  import type { Place } from '#authoring/place.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { matchOf } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  interface Props {
    place: Place;
    opening: Match;
    /** Found at build time, so that the solver loads only when the reader moves. */
    firstProof: Explanation;
  }

  const { place, opening, firstProof }: Props = $props();

  const schema = v.object({
    match: v.pipe(
      matchOf(readPosition),
      v.check(({ position }) => position === opening.position),
    ),
    chosen: v.nullable(wholeNumber),
  });
  let now: v.InferOutput<typeof schema> = $derived({ match: opening, chosen: null });

  const game = $derived(unwrap(playthroughOf(now.match, readPosition)) as Playthrough<HexState>);
  const { board } = $derived(game.start.state);
  /** A proof stays on the board while the computer answers an attack on it. */
  const turn = $derived(game.cursor - (game.cursor % 2));
  const proved = $derived(seek(game, turn).position);
  const position = $derived(formatPosition(proved));
  const later = asking<Explanation | null>((listener) =>
    turn > 0
      ? runInWorker({ kind: 'hex-proof', position, ...STANDARD_BUDGET }, listener)
      : undefined,
  );
  const proof = $derived(turn === 0 ? firstProof : later.result);
  const chosen = $derived(now.chosen ?? undefined);

  function scripted(): Move | undefined {
    const attack = parseCell(board, game.moves[turn] ?? '');
    const reply = proof && attack.ok ? replyByProof(proof, attack.value) : undefined;
    return reply === undefined ? undefined : cellName(board, reply);
  }
</script>

<Stateful {place} positions={[formatPosition(game.position)]} bind:now {schema}>
  <Playout
    match={now.match}
    onchange={(match) => (now = { match, chosen: match.cursor % 2 ? now.chosen : null })}
    look={{ overlay: proof ? overlayOf(proof, chosen) : undefined }}
    {scripted}
  >
    {#snippet below()}
      {#if proof}
        <ProofList
          board={proved.state.board}
          {proof}
          {chosen}
          onchoose={(link) => (now = { ...now, chosen: link ?? null })}
        />
      {/if}
    {/snippet}
  </Playout>
</Stateful>
