<script lang="ts">
  import * as v from 'valibot';
  import type { Place } from '#authoring/place.ts';
  import { maybeMatch, numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import type { Answer } from '#formats/progress/records.ts';
  import Feedback from '#ui/Feedback.svelte';
  import Rich from '#ui/Rich.svelte';
  import type { Match } from '#gameplay/match.ts';
  import { marked, plain } from './answer.ts';
  import Help from './Help.svelte';
  import type { Help as HelpText } from './help.ts';
  import Options from './Options.svelte';
  import TryIt from '#gameplay/TryIt.svelte';

  interface Props {
    place: Place;
    help: HelpText;
    options: { html: string; why: string; right: boolean; game?: Match | undefined }[];
    /** The options are the lines of a flawed argument, and the right one is the flaw. */
    argument?: boolean;
  }

  const { place, help, options, argument = false }: Props = $props();

  const schema = $derived(
    v.object({ picked: v.nullable(numberBetween(0, options.length - 1)), match: maybeMatch }),
  );
  let now: v.InferOutput<typeof schema> = $derived({ picked: null, match: null });
  const option = $derived(now.picked === null ? undefined : options[now.picked]);

  const answer = (): Answer =>
    marked(
      option && (plain(option.html) || `Option ${Number(now.picked) + 1}`),
      option?.right === true,
    );
</script>

<Stateful {place} bind:now {schema} {answer}>
  <Options
    {options}
    picked={now.picked}
    numbered={argument}
    onpick={(picked) => (now = { picked, match: null })}
  />
  {#if option}
    <Feedback
      tone={option.right ? 'right' : 'wrong'}
      denial={argument ? 'Not that line.' : undefined}
    >
      <Rich html={option.why} />
    </Feedback>
    {#if option.game}
      <TryIt
        offer={option.game}
        match={now.match}
        onchange={(match) => (now = { ...now, match })}
        label={argument ? 'Refute it' : undefined}
        praise={argument ? 'You won a game that the argument said you could not win.' : undefined}
      />
    {/if}
  {/if}
  <Help {help}>
    {#each options as { right, why }, index (index)}
      {#if right}
        <b>{argument ? `Line ${index + 1}` : String.fromCharCode(65 + index)}.</b>
        <Rich html={why} />
      {/if}
    {/each}
  </Help>
</Stateful>
