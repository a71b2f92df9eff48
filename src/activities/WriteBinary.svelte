<script lang="ts">
  import * as v from 'valibot';
  import { chance } from '#platform/chance.ts';
  import { quote } from '#engine/words.ts';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import { tidy } from '#engine/typing.ts';
  import { freshNumber } from '#games/nim/drills.ts';
  import { binaryMistake } from '#games/nim/mistakes.ts';
  import { TABLE_ROOM } from '#games/nim/capacity.ts';
  import { asBundles } from '#games/nim/wording.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import Feedback from '#ui/Feedback.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import Another from './Another.svelte';
  import { marked } from './answer.ts';
  import Help from './Help.svelte';
  import type { Help as HelpText } from './help.ts';

  interface Props {
    place: Place;
    help: HelpText;
    opening: number;
    drill: boolean;
  }

  const { place, help, opening, drill }: Props = $props();

  const DIGITS = /^[01]{1,20}$/;
  const schema = v.object({
    number: numberBetween(1, TABLE_ROOM.size),
    given: v.nullable(v.pipe(v.string(), v.regex(DIGITS))),
  });
  let now: v.InferOutput<typeof schema> = $derived({ number: opening, given: null });

  const number = $derived(BigInt(now.number));
  const isRight = $derived(now.given !== null && BigInt(`0b${now.given}`) === number);
  const working = $derived(
    `${number} = ${asBundles(number)}, which is ${number.toString(2)} in binary.`,
  );

  function onsubmit(typed: string): string | undefined {
    const given = tidy(typed).replace(/^0b|[ ,]|₂$|\.$/g, '');
    if (given === '') return 'Type some 0s and 1s, such as 101.';
    if (/[^01]/.test(given))
      return `${quote(typed.trim())} is not binary, which has only the digits 0 and 1, as in 101.`;
    if (!DIGITS.test(given)) return 'That is too long. The limit is 20 digits.';
    now = { ...now, given };
    return undefined;
  }

  function another(): void {
    now = { number: Number(freshNumber(BigInt(opening), number, chance())), given: null };
  }

  const answer = (): Answer => marked(now.given && `${number} is ${now.given} in binary`, isRight);
</script>

<Stateful {place} bind:now {schema} {answer}>
  <p class="question">{number} in binary?</p>
  {#key number}
    <TextForm label="Binary digits" action="Check" numeric text={now.given ?? ''} {onsubmit} />
  {/key}
  {#if isRight}
    <Feedback tone="right">{working}</Feedback>
  {:else if now.given}
    <Feedback tone="wrong">{binaryMistake(number, now.given)}</Feedback>
  {/if}
  {#if drill}<div class="controls">
      <Another question="{number} in binary?" onclick={another} />
    </div>{/if}
  {#key number}<Help {help} isOriginal={now.number === opening}>{working}</Help>{/key}
</Stateful>
