<!-- A game of Hex, Chomp or tic-tac-toe in a lesson. -->
<script lang="ts">
  import * as v from 'valibot';

  import { restarted, type Match } from '#gameplay/match.ts';
  import { formatPosition, type Position } from '#engine/game.ts';
  import { unwrap } from '#engine/result.ts';
  import { hexRules, isHex } from '../rules.ts';

  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import { emptyHex, PICKER_SIDES } from '../sizes.ts';
  import { kit } from '#gameplay/kits/cells.ts';
  import type { Place } from '#figures/place.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { matchOf } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  interface Props {
    place: Place;
    opening: Match;
    chooseSeat: boolean;
    sizes: boolean;
    morph: boolean;
    notes: Record<number, string>;
  }

  const { place, opening, chooseSeat, sizes, morph, notes }: Props = $props();

  const schema = v.object({
    match: matchOf(kit.read),
    form: v.picklist(['diamond', 'chessboard']),
  });
  let now: v.InferOutput<typeof schema> = $derived({ match: opening, form: 'diamond' });

  const notation = $derived(now.match.position);
  const start: Position = $derived(unwrap(kit.read(notation)));

  function resize(side: number): void {
    const position = formatPosition(emptyHex(side, hexRules(start.game)));
    now = { ...now, match: restarted(now.match, { position }) };
  }
</script>

<Stateful {place} bind:now {schema}>
  {#if morph || sizes}
    <div class="controls settings">
      {#if morph}
        <Segmented
          legend="Draw as"
          options={{ diamond: 'Diamond', chessboard: 'Chessboard' }}
          value={now.form}
          onchange={(form) => (now = { ...now, form })}
        />
      {/if}
      {#if sizes && isHex(start)}
        <Stepper
          label="Board size"
          value={start.state.board.columns}
          {...PICKER_SIDES}
          onchange={resize}
        />
      {/if}
    </div>
  {/if}
  <Playout
    match={now.match}
    onchange={(match) => (now = { ...now, match })}
    {kit}
    look={{ form: now.form, overlay: notation === opening.position ? { notes } : {} }}
    {chooseSeat}
  />
</Stateful>
