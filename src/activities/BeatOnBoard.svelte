<script lang="ts">
  import * as v from 'valibot';

  import { formatPosition } from '#engine/game.ts';
  import { readPosition } from '#games/onPage.ts';
  import type { Place } from '#authoring/place.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { matchOf } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import type { Answer } from '#formats/progress/records.ts';

  import { newMatch } from '#gameplay/match.ts';
  import { played } from './answer.ts';
  import Help from './Help.svelte';
  import type { Help as HelpText } from './help.ts';

  interface Props {
    place: Place;
    help: HelpText;
    opening: string;
    solution: string;
  }

  const { place, help, opening, solution }: Props = $props();

  const schema = $derived(
    v.object({
      match: v.pipe(
        matchOf(readPosition, (start) => formatPosition(start) === opening),
        v.check(({ opponent }) => opponent === 'perfect'),
      ),
    }),
  );
  let now = $derived({ match: newMatch(opening) });

  const answer = (): Answer => played(now.match, readPosition);
</script>

<Stateful {place} bind:now {schema} {answer}>
  <Playout
    match={now.match}
    onchange={(match) => (now = { match })}
    chooseSeat
    praise="You beat a perfect player."
  />
  <Help {help}>{solution}</Help>
</Stateful>
