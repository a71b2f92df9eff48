<!-- Any position, to play against the computer, with its analysis. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { opponentNote } from '#gameplay/commentary.ts';
  import { newMatch, restarted, stepped, turnSeed, type Match } from '#gameplay/match.ts';
  import type { Position } from '#engine/game.ts';
  import { replay } from '#engine/playthrough.ts';
  import { unwrap } from '#engine/result.ts';
  import GameTable from '#gameplay/GameTable.svelte';
  import { strengthOf } from '#advice/strength.ts';
  import Button from '#ui/Button.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import { hasOwn } from '../own/setup.ts';
  import Analysis from './Analysis.svelte';
  import { boardFor, ownAnswer, ownMove } from './boards.ts';

  const { start, explains = false }: { start: Position; explains?: boolean } = $props();

  let match = $derived(newMatch(start));
  const isOwn = $derived(hasOwn(start));
  const strength = $derived.by(() => {
    if (!isOwn) return strengthOf(start);
    return ownAnswer(start).complete && strengthOf(start) === 'perfect' ? 'perfect' : 'limited';
  });
  // A search that may be long waits until it is asked for.
  let wantsWhy = $state(untrack(() => explains && strength === 'perfect'));

  const playthrough = $derived(unwrap(replay(start, match.moves, match.cursor)));
  /** The game that the last restart put away. */
  let putAway = $state.raw<Match>();
  const undone = $derived(stepped(match, -1) ?? putAway);
  const note = $derived(opponentNote(match, start, strength));

  function restart(changes?: Partial<Match>): void {
    if (stepped(match, -1)) putAway = match;
    match = restarted(match, changes);
  }

  function undo(): void {
    match = undone ?? match;
    if (match === putAway) putAway = undefined;
  }
</script>

<div class="stack live">
  <GameTable
    {match}
    {playthrough}
    onchange={(next) => (match = next)}
    look={{ boardFor }}
    scripted={isOwn ? () => ownMove(playthrough.position, turnSeed(match)) : undefined}
  />
  <div class="controls">
    <Segmented
      legend="Who starts"
      options={{ first: 'You start', second: 'Computer starts' }}
      value={match.seat}
      onchange={(seat) => restart({ seat })}
    />
    <span class="controls">
      <Button disabled={!undone} onclick={undo}>Undo</Button>
      <Button disabled={match.cursor === 0} onclick={() => restart()}>Restart</Button>
      <Button aria-pressed={wantsWhy} onclick={() => (wantsWhy = !wantsWhy)}>Analysis</Button>
    </span>
  </div>
  {#if note}<p class="label live-only">{note}</p>{/if}
  {#if wantsWhy}<Analysis position={playthrough.position} onstop={() => (wantsWhy = false)} />{/if}
</div>

<style>
  .live {
    --row: 2.7rem;
    --tallest: 20rem;
  }
</style>
