<!-- The reader marks the first moves that they think win, and then sees the map. -->
<script lang="ts">
  import * as v from 'valibot';
  import HexBoard from '../HexBoard.svelte';
  import { count, listed } from '#engine/words.ts';
  import { cellName, emptyBoard } from '../board.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import MapKey from './MapKey.svelte';
  import { MAP_SIDES, openingMap } from './openingMap.ts';

  const { place, size, shown }: { place: Place; size: number; shown: boolean } = $props();

  const schema = v.pipe(
    v.object({
      side: numberBetween(MAP_SIDES.least, MAP_SIDES.most),
      guessed: v.array(numberBetween(0, MAP_SIDES.most ** 2)),
      isShown: v.boolean(),
    }),
    v.check(
      ({ side, guessed }) =>
        new Set(guessed.filter((cell) => cell < side ** 2)).size === guessed.length,
    ),
  );
  let now: v.InferOutput<typeof schema> = $derived({ side: size, guessed: [], isShown: shown });

  const { side, guessed, isShown } = $derived(now);
  const board = $derived(emptyBoard({ columns: side, rows: side }));
  const { winning, overlay, source } = $derived(openingMap(side));
  const wrong = $derived(guessed.filter((cell) => !winning.includes(cell)));
  const found = $derived(guessed.length - wrong.length);
  const names = (cells: number[]): string => listed(cells.map((cell) => cellName(board, cell)));

  function toggle(cell: number): void {
    const others = guessed.filter((other) => other !== cell);
    if (!isShown)
      now = { ...now, guessed: others.length < guessed.length ? others : [...others, cell] };
  }
</script>

<Stateful {place} positions={[`hex ${side}`]} bind:now {schema}>
  <div class="controls settings">
    <Stepper
      label="Board size"
      value={side}
      {...MAP_SIDES}
      onchange={(next) => (now = { side: next, guessed: [], isShown: shown })}
    />
  </div>
  <HexBoard
    view={{ board, ringed: guessed, ...(isShown && overlay) }}
    label={isShown ? 'White’s first moves' : 'Choose the first moves that you think win'}
    onpick={toggle}
  />
  {#if isShown}<MapKey />{/if}
  <Feedback fromStart>
    {#if isShown}
      Of the {side ** 2} first moves, {winning.length} win.
      {#if guessed.length > 0}
        You found {found === winning.length ? 'them all' : found}{wrong.length > 0
          ? `, but ${names(wrong)} ${wrong.length > 1 ? 'lose' : 'loses'}`
          : ''}.
      {/if}
      {source}
    {:else if guessed.length > 0}
      Your {count(guessed.length, 'guess', 'guesses')}: {names(guessed)}.
    {:else}
      Choose each cell where you think White’s first stone wins.
    {/if}
  </Feedback>
  {#if !shown}
    <div class="controls">
      <Button
        primary={!isShown}
        onclick={() => (now = { side, guessed: isShown ? [] : guessed, isShown: !isShown })}
      >
        {isShown ? 'Guess again' : 'Show the map'}
      </Button>
    </div>
  {/if}
</Stateful>
