<!-- Things to put in one of two groups. Each is marked as soon as it is placed. -->
<script lang="ts">
  import * as v from 'valibot';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '#figures/Stateful.svelte';
  import type { Answer } from '#formats/progress/records.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Rich from '#ui/Rich.svelte';
  import { marked, plain } from './answer.ts';
  import Help from './Help.svelte';
  import type { Help as HelpText } from './help.ts';

  interface Props {
    place: Place;
    help: HelpText;
    items: { html: string; why: string; belongs: boolean }[];
    /** The names of the two groups. */
    yes: string;
    no: string;
  }

  const { place, help, items, yes, no }: Props = $props();
  const id = $props.id();

  const schema = $derived(
    v.object({ placed: v.pipe(v.array(v.nullable(v.boolean())), v.length(items.length)) }),
  );
  let now: v.InferOutput<typeof schema> = $derived({ placed: items.map(() => null) });

  const answer = (): Answer =>
    marked(
      items
        .flatMap(({ html }, index) =>
          now.placed[index] === null ? [] : `${plain(html)}: ${now.placed[index] ? yes : no}`,
        )
        .join('\n'),
      items.every(({ belongs }, index) => belongs === now.placed[index]),
    );
</script>

<Stateful {place} bind:now {schema} {answer}>
  {#each items as { html, why, belongs }, index (index)}
    {const placed = $derived(now.placed[index])}
    <div class="item" role="group" aria-labelledby="{id}-{index}">
      <span class="thing" id="{id}-{index}"><Rich {html} /></span>
      <span class="controls">
        {#each [true, false] as group (group)}
          <Button
            aria-pressed={placed === group}
            onclick={() => (now = { placed: now.placed.with(index, group) })}
          >
            {group ? yes : no}
          </Button>
        {/each}
      </span>
    </div>
    {#if placed !== null}
      <Feedback tone={placed === belongs ? 'right' : 'wrong'}><Rich html={why} /></Feedback>
    {/if}
  {/each}
  <Help {help}>
    {#each items as { html, belongs }, index (index)}
      <p><Rich {html} />: <b>{belongs ? yes : no}</b></p>
    {/each}
  </Help>
</Stateful>

<style>
  .item {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem var(--gap-s);
  }
  .thing {
    flex: 1 1 9rem;
    font: 1.05rem/1.3 var(--serif);
  }
</style>
