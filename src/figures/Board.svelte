<!-- Any game in a lesson, with only the controls that its author asked for. -->
<script lang="ts">
  import * as v from 'valibot';
  import type { Place } from '#authoring/place.ts';
  import { formatPosition, play, type Move, type Part } from '#engine/game.ts';
  import { advance, seatOfTurn, type Playthrough } from '#engine/playthrough.ts';
  import { unwrap, type Result } from '#engine/result.ts';
  import {
    isComputer,
    playthroughOf,
    restarted,
    wholeNumber,
    withPlaythrough,
    type Match,
  } from '#gameplay/match.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { loadedDefinition, readPosition } from '#games/onPage.ts';
  import type { Cue } from '#platform/cues.ts';
  import Button from '#ui/Button.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import OwnPosition from './OwnPosition.svelte';
  import { matchOf } from './schemas.ts';
  import Stateful from './Stateful.svelte';
  import type { Valued } from './values/valued.ts';

  interface Props {
    place: Place;
    opening: { match: Match; form?: string };
    aid: string | undefined;
    marked: string;
    /** One of the game's `strategies`, to offer with a button. */
    strategy: string | undefined;
    chooseSeat: boolean;
    morph: boolean;
    own: boolean;
    sizes: boolean;
    /** Given where the values are shown. */
    readValued?: (position: string) => Result<Valued>;
  }

  const {
    place,
    opening,
    aid,
    marked,
    strategy,
    chooseSeat,
    morph,
    own,
    sizes,
    readValued,
  }: Props = $props();

  const schema = v.object({
    match: matchOf(readPosition, (start) => readValued?.(formatPosition(start)).ok ?? true),
    form: v.optional(v.string()),
    lit: v.optional(wholeNumber),
  });
  let now: v.InferOutput<typeof schema> = $derived(opening);

  const { match } = $derived(now);
  const notation = $derived(match.position);
  const form = $derived(now.form ?? opening.form);
  const playthrough = $derived(unwrap(playthroughOf(match, readPosition)));
  const { start, position } = $derived(playthrough);
  const definition = $derived(loadedDefinition(start));
  const offered = $derived(definition?.strategies?.[strategy ?? '']);
  const valued = $derived(readValued && unwrap(readValued(notation)));

  const setMatch = (next: Match): void => void (now = { ...now, match: next, lit: undefined });

  function setPosition(text: string): string | undefined {
    const refusal = readValued?.(text);
    if (refusal?.ok === false) return refusal.error;
    setMatch(restarted(match, { position: text }));
    return undefined;
  }

  function resize(text: string): void {
    const rule = start.game.isMisere ? 'misere' : 'normal';
    setPosition(formatPosition(unwrap(readPosition(text, rule))));
  }

  function oncue({ position: cued, pile }: Cue): string | undefined {
    const refusal = cued && setPosition(cued);
    if (!refusal) now = { ...now, lit: pile };
    return refusal;
  }

  function suggest(game: Playthrough): Move | undefined {
    const move = isComputer(match, seatOfTurn(game.cursor)) ? undefined : offered?.move(game);
    return move && play(game.position, move).ok ? move : undefined;
  }

  function playSuggested(): void {
    const move = suggest(playthrough);
    if (move) setMatch(withPlaythrough(match, unwrap(advance(playthrough, move))));
  }
</script>

<Stateful {place} positions={[formatPosition(position)]} bind:now {schema} {oncue}>
  {#if sizes || morph}
    <div class="controls settings">
      {#if morph && form && definition?.forms}
        <Segmented
          legend="Draw as"
          options={definition.forms}
          value={form}
          onchange={(next) => (now = { ...now, form: next })}
        />
      {/if}
      {#each (sizes && definition?.sizes?.(start)) || [] as { label, value, least, most, set } (label)}
        <Stepper {label} {value} {least} {most} onchange={(size) => resize(set(size))} />
      {/each}
    </div>
  {/if}
  <Playout
    {match}
    onchange={setMatch}
    look={{
      form,
      aid,
      lit: now.lit,
      marked: notation === opening.match.position ? marked : undefined,
      values: valued?.values(position as Part),
    }}
    {chooseSeat}
    {suggest}
  >
    {#snippet controls()}
      {#if offered}
        <Button primary disabled={!suggest(playthrough)} onclick={playSuggested}>
          {offered.label}
        </Button>
      {/if}
    {/snippet}
  </Playout>
  {#if own}<OwnPosition current={start} onchange={setPosition} />{/if}
</Stateful>
