<!-- A worked example that steps forward and back, and that the reader can take over at any step. -->
<script lang="ts">
  import * as v from 'valibot';
  import BinaryTable from '../BinaryTable.svelte';
  import PilePicture from '#games/common/PilePicture.svelte';
  import type { Cue } from '#platform/cues.ts';
  import { newMatch, wholeNumber } from '#gameplay/match.ts';
  import { largest } from '#engine/binary.ts';
  import { after, formatPosition } from '#engine/game.ts';
  import { unwrap } from '#engine/result.ts';
  import { parseNim } from '../rules.ts';
  import { parseTake } from '#games/common/piles.ts';
  import { BUNDLE_CAPACITY, pilePosition } from '../capacity.ts';
  import type { Voice } from '#games/definition.ts';
  import { workedSteps, type WorkedStep } from '../workedSteps.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Words from '#ui/Words.svelte';
  import { BOARD, refocus } from '#ui/focus.ts';
  import OwnPiles, { notationFitting } from './OwnPiles.svelte';
  import type { Place } from '#authoring/place.ts';
  import Playout from '#gameplay/Playout.svelte';
  import { matchOf } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  const { place, opening, voice }: { place: Place; opening: string; voice: Voice } = $props();

  const schema = v.object({
    position: notationFitting(BUNDLE_CAPACITY),
    step: wholeNumber,
    match: v.nullable(matchOf(parseNim)),
    lit: v.optional(wholeNumber),
  });
  let now: v.InferOutput<typeof schema> = $derived({ position: opening, step: 0, match: null });
  let element = $state<HTMLElement>();

  const start = $derived(pilePosition(now.position));
  const steps = $derived(workedSteps(start, voice));
  const index = $derived(Math.min(now.step, steps.length - 1));
  const step = $derived(steps[index] as WorkedStep);
  const { game, state: piles } = $derived(step.moves.reduce(after, start));
  const usesTable = $derived(voice === 'nim-sum' && steps.some(({ bundled }) => bundled > 0));

  const status = $derived.by(() => {
    if (game.ending(piles)) return 'Game over';
    return step.moves.length % 2 === 0 ? 'Your move' : 'Opponent’s move';
  });

  function show(position: string, target = 0): void {
    now = { position, step: target, match: null };
  }

  function takeOver(): void {
    now = { ...now, match: newMatch(start, { moves: step.moves }) };
    void refocus(element, BOARD);
  }

  function handBack(): void {
    show(now.position, index);
    void refocus(element, '.primary');
  }

  function oncue({ position, pile, step: target }: Cue): undefined {
    if (position || target !== undefined) show(position ?? now.position, target);
    now = { ...now, lit: pile };
  }
</script>

<Stateful
  {place}
  positions={[
    formatPosition((now.match?.moves.slice(0, now.match.cursor) ?? []).reduce(after, start)),
  ]}
  bind:now
  {schema}
  {oncue}
>
  <div class="stack" bind:this={element}>
    {#if now.match}
      <Playout
        match={now.match}
        onchange={(match) => (now = { ...now, match })}
        look={{ aid: step.bundled > 0 ? 'bundles' : undefined, lit: now.lit }}
      >
        {#snippet controls()}<Button onclick={handBack}>Back to the steps</Button>{/snippet}
      </Playout>
    {:else}
      <div class={['stack', { 'with-table': usesTable }]}>
        <PilePicture
          view={{
            piles,
            start: start.state,
            bundled: step.bundled,
            lit: now.lit ?? step.pile,
            going: step.next ? unwrap(parseTake(step.next)) : undefined,
          }}
          {status}
          goal={game.goal}
        />
        {#if usesTable}
          <BinaryTable
            {piles}
            before={step.moves.slice(0, -1).reduce(after, start).state}
            most={largest(start.state)}
            foot="nim-sum"
            litPile={now.lit ?? step.pile}
            litPower={step.power}
          />
        {/if}
      </div>
      <div class="commentary lengthy live-only">
        <Feedback fromStart>
          <span class="count">{index + 1} of {steps.length}.</span>
          <Words text={step.text} />
        </Feedback>
      </div>
      <div class="controls" data-steps>
        <Button disabled={index === 0} onclick={() => show(now.position, index - 1)}>Back</Button>
        <Button
          primary
          disabled={index === steps.length - 1}
          onclick={() => show(now.position, index + 1)}
        >
          Next
        </Button>
        <Button disabled={!!game.ending(piles)} onclick={takeOver}>Play on from here</Button>
      </div>
    {/if}
  </div>
  <OwnPiles position={now.position} capacity={BUNDLE_CAPACITY} onchange={show} />
  <ol class="paper-only">
    {#each steps as { text }, number (number)}<li>{text}</li>{/each}
  </ol>
</Stateful>

<style>
  .count {
    font-weight: 650;
  }
  @media (max-width: 30rem) {
    .commentary {
      min-height: 6.8rem;
    }
  }
</style>
