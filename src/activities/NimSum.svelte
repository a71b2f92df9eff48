<script lang="ts">
  import { nimSum } from '#engine/binary.ts';
  import Stateful from '#figures/Stateful.svelte';
  import { nim } from '#games/nim/rules.ts';
  import { parseSize } from '#games/common/pileNotation.ts';

  import { nimSumMistake } from '#games/nim/mistakes.ts';
  import { BUNDLE_ROOM, pilePosition } from '#games/nim/capacity.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import Feedback from '#ui/Feedback.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import Another from './Another.svelte';
  import { marked } from './answer.ts';
  import Help from './Help.svelte';
  import PositionAid from './PositionAid.svelte';
  import { another, asked, questionSchema, type QuestionProps } from './question.ts';
  import { matchToLose } from './seats.ts';
  import TryIt from '#gameplay/TryIt.svelte';
  import { readTypedNumber } from './typedNumber.ts';

  const { place, help, opening, aid, drill }: QuestionProps = $props();

  const schema = questionSchema((given) => parseSize(given).ok);
  let now = $derived(asked(opening));

  const piles = $derived(pilePosition(now.position).state);
  const sum = $derived(nimSum(piles));
  const given = $derived(now.given === null ? undefined : BigInt(now.given));
  const question = $derived(piles.join(' ⊕ '));
  const working = $derived(
    `In binary, ${piles.map((size) => size.toString(2)).join(' ⊕ ')} = ${sum.toString(2)}. So ${question} = ${sum}.`,
  );

  function onsubmit(typed: string): string | undefined {
    const read = readTypedNumber(typed, 'nim-sum');
    if (!read.ok) return read.error;
    now = { ...now, given: String(read.value), match: null };
    return undefined;
  }

  const answer = (): Answer => marked(now.given && `${question} = ${given}`, given === sum);
</script>

<Stateful {place} bind:now {schema} {answer}>
  <p class="question">{question} = ?</p>
  <PositionAid
    {aid}
    {piles}
    working={now.working}
    onchange={(rows) => (now = { ...now, working: rows })}
  />
  {#key now.position}
    <TextForm
      label="The nim-sum, as an ordinary number"
      action="Check"
      numeric
      text={now.given ?? ''}
      {onsubmit}
    />
  {/key}
  {#if given === sum}
    <Feedback tone="right">{working}</Feedback>
  {:else if given !== undefined}
    <Feedback tone="wrong">{nimSumMistake(piles, given)}</Feedback>
    {#if given > 0n && given <= BUNDLE_ROOM.size}
      <p class="label">
        You can test an answer. Add it as one more pile: if it is the nim-sum, everything pairs up
        and the second player wins.
      </p>
      <TryIt
        offer={matchToLose({ game: nim, state: [...piles, given] })}
        match={now.match}
        onchange={(match) => (now = { ...now, match })}
      />
    {/if}
  {/if}
  {#if drill}
    <div class="controls">
      <Another {question} onclick={() => (now = another(opening, now.position))} />
    </div>
  {/if}
  {#key now.position}<Help {help} isOriginal={now.position === opening}>{working}</Help>{/key}
</Stateful>
