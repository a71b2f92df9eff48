<script lang="ts">
  import StillBoard from '#games/StillBoard.svelte';
  import { unwrap } from '#engine/result.ts';
  import { readPosition } from '#games/onPage.ts';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '#figures/Stateful.svelte';
  import { parseSize } from '#games/common/pileNotation.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import Feedback from '#ui/Feedback.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import { newMatch } from '#gameplay/match.ts';
  import Another from './Another.svelte';
  import { marked } from './answer.ts';
  import Help from './Help.svelte';
  import type { Help as HelpText } from './help.ts';
  import { nextRound, roundSchema, UNANSWERED } from './rounds.ts';
  import TryIt from '#gameplay/TryIt.svelte';
  import { readTypedNumber } from './typedNumber.ts';
  import type { ValueAnswer } from './valueAnswer.ts';

  const { place, help, rounds }: { place: Place; help: HelpText; rounds: ValueAnswer[] } = $props();

  const LARGEST_TESTED = 16;
  const schema = $derived(roundSchema(rounds, (given) => parseSize(given).ok));
  let now = $state.raw(UNANSWERED);

  const { about, value, solution, mistakes } = $derived(rounds[now.round ?? 0] as ValueAnswer);
  const start = $derived(typeof about === 'string' ? unwrap(readPosition(about)) : undefined);
  const noun = $derived(start ? 'value' : 'mex');
  const given = $derived(now.given === null ? undefined : Number(now.given));

  function onsubmit(typed: string): string | undefined {
    const read = readTypedNumber(typed, noun);
    if (!read.ok) return read.error;
    now = { ...now, given: String(read.value), match: null };
    return undefined;
  }

  const answer = (): Answer =>
    marked(
      now.given && `The ${noun} of ${[about].flat().join(', ')} is ${now.given}`,
      given === value,
    );
</script>

<Stateful {place} bind:now {schema} {answer}>
  {#if typeof about !== 'string'}
    <p class="question">mex({about.join(', ')}) = ?</p>
  {:else if start && !now.match}
    <StillBoard position={start} status="What is its value?" />
  {/if}
  {#key about}
    <TextForm label="The {noun}" action="Check" numeric text={now.given ?? ''} {onsubmit} />
  {/key}
  {#if given === value}
    <Feedback tone="right">{solution}</Feedback>
  {:else if given !== undefined}
    <Feedback tone="wrong">{mistakes[given] ?? mistakes.at(-1)}</Feedback>
    {#if start && given <= LARGEST_TESTED}
      <p class="label">
        You can test an answer. Beside a Nim pile of the right size, the second player wins.
      </p>
      <TryIt
        offer={newMatch(`${about} + nim ${given}`, { seat: 'second' })}
        match={now.match}
        onchange={(match) => (now = { ...now, match })}
      />
    {/if}
  {/if}
  {#if rounds.length > 1}
    <div class="controls">
      <Another question="the {noun} of {about}" onclick={() => (now = nextRound(now, rounds))} />
    </div>
  {/if}
  {#key about}<Help {help} isOriginal={!now.round}>{solution}</Help>{/key}
</Stateful>
