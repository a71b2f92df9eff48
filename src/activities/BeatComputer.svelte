<script lang="ts">
  import * as v from 'valibot';
  import type { Skin } from '#games/common/pileLayout.ts';
  import OwnPiles from '#games/nim/figures/OwnPiles.svelte';
  import type { Place } from '#authoring/place.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { matchOf } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import { parseNim } from '#games/nim/rules.ts';
  import type { Piles } from '#games/common/piles.ts';
  import { fits, pilePosition, TABLE_ROOM, type Aid } from '#games/nim/capacity.ts';
  import type { Voice } from '#games/nim/voice.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import { newMatch, restarted } from '#gameplay/match.ts';
  import { played } from './answer.ts';
  import Help from './Help.svelte';
  import type { Help as HelpText } from './help.ts';
  import { solutionFor } from './solutions.ts';

  interface Props {
    place: Place;
    help: HelpText;
    opening: string;
    voice: Voice;
    aid: Aid;
    skin: Skin;
    own: boolean;
  }

  const { place, help, opening, voice, aid, skin, own }: Props = $props();

  const schema = v.object({
    match: v.pipe(
      matchOf(parseNim, (start) => fits(start.state as Piles, TABLE_ROOM)),
      v.check(({ opponent }) => opponent === 'perfect'),
    ),
  });
  let now = $derived({ match: newMatch(opening) });
  const { match } = $derived(now);

  const answer = (): Answer => played(match, parseNim);
</script>

<Stateful {place} bind:now {schema} {answer}>
  <Playout
    {match}
    onchange={(next) => (now = { match: next })}
    look={{ aid: aid === 'none' ? undefined : aid, form: skin }}
    chooseSeat
    praise="You beat a perfect player, so every move you made was a winning one."
  />
  {#if own}
    <OwnPiles
      position={match.position}
      room={TABLE_ROOM}
      onchange={(position) => (now = { match: restarted(match, { position, seat: 'first' }) })}
    />
  {/if}
  <Help {help} isOriginal={match.position === opening}>
    {solutionFor(pilePosition(match.position), voice)}
  </Help>
</Stateful>
