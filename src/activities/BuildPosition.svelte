<script lang="ts">
  import * as v from 'valibot';
  import PilePicture from '#games/common/PilePicture.svelte';
  import PileSteppers from '#games/common/PileSteppers.svelte';
  import type { Place } from '#authoring/place.ts';
  import { maybeMatch, sizesBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import { dashed } from '#games/common/piles.ts';
  import { shortfall, type Goal } from '#games/nim/goals.ts';
  import { pilePosition } from '#games/nim/capacity.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import { marked } from './answer.ts';
  import Help from './Help.svelte';
  import type { Help as HelpText } from './help.ts';
  import { matchToLose } from './seats.ts';
  import TryIt from '#gameplay/TryIt.svelte';

  interface Props {
    place: Place;
    help: HelpText;
    opening: string;
    goal: Goal;
    fixed: number;
    most: number;
    example: string;
  }

  const { place, help, opening, goal, fixed, most, example }: Props = $props();

  const { game, state: given } = $derived(pilePosition(opening));
  const schema = $derived(
    v.object({
      sizes: sizesBetween(given.length, 1, most),
      checked: v.boolean(),
      match: maybeMatch,
    }),
  );
  let now: v.InferOutput<typeof schema> = $derived({
    sizes: given.map(Number),
    checked: false,
    match: null,
  });

  const position = $derived({ game, state: now.sizes.map(BigInt) });
  const fault = $derived(shortfall(position, goal));

  const answer = (): Answer => marked(now.checked && dashed(position.state), !fault);
</script>

<Stateful {place} bind:now {schema} {answer}>
  {#if !now.match}
    <PilePicture view={{ piles: position.state }} status="Your position" goal={game.goal} />
  {/if}
  <div class="controls centred">
    <PileSteppers
      sizes={now.sizes}
      least={1}
      {most}
      {fixed}
      onchange={(sizes) => (now = { sizes, checked: false, match: null })}
    />
    <Button primary onclick={() => (now = { ...now, checked: true })}>Check</Button>
  </div>
  {#if now.checked && fault}
    <Feedback tone="wrong">{fault.text}</Feedback>
    {#if fault.wrongOutcome}
      <TryIt
        offer={matchToLose(position)}
        match={now.match}
        onchange={(match) => (now = { ...now, match })}
      />
    {/if}
  {:else if now.checked}
    <Feedback tone="right">{dashed(position.state)} does it.</Feedback>
  {/if}
  <Help {help}>{example} works.</Help>
</Stateful>
