<!-- A game against the perfect player, begun on the map of openings. -->
<script lang="ts">
  import * as v from 'valibot';
  import { restarted, type Match } from '#gameplay/match.ts';
  import { formatPosition } from '#engine/game.ts';
  import { indices } from '#engine/iterables.ts';
  import Stepper from '#ui/Stepper.svelte';
  import { readPosition } from '#games/onPage.ts';
  import type { Place } from '#authoring/place.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { matchOf } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import MapKey from './MapKey.svelte';
  import { openingMap, PLAYED_MAP_SIDES } from './openingMap.ts';
  import { emptyHex } from '../rules.ts';

  const { place, opening }: { place: Place; opening: Match } = $props();

  const boards = indices(PLAYED_MAP_SIDES.most + 1).map((side) => formatPosition(emptyHex(side)));
  const schema = v.object({
    match: v.pipe(
      matchOf(readPosition),
      v.check(({ position }) => boards.includes(position)),
    ),
  });
  let now: v.InferOutput<typeof schema> = $derived({ match: opening });

  const side = $derived(boards.indexOf(now.match.position));
</script>

<Stateful
  {place}
  positions={[
    `${now.match.position} ${now.match.moves.slice(0, now.match.cursor).join(' ')}`.trim(),
  ]}
  bind:now
  {schema}
>
  <div class="controls settings">
    <Stepper
      label="Board size"
      value={side}
      {...PLAYED_MAP_SIDES}
      onchange={(next) =>
        (now = { match: restarted(now.match, { position: boards[next] as string }) })}
    />
  </div>
  <Playout
    match={now.match}
    onchange={(match) => (now = { match })}
    look={{ overlay: now.match.cursor === 0 ? openingMap(side).overlay : undefined }}
    praise="You beat the perfect player, so every one of your moves was a winning move."
  >
    {#snippet below({ cursor })}
      <div style:visibility={cursor > 0 ? 'hidden' : undefined}><MapKey /></div>
    {/snippet}
  </Playout>
</Stateful>
