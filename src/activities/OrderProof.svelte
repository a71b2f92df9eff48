<script lang="ts">
  import * as v from 'valibot';
  import { announce } from '#platform/announce.ts';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '#figures/Stateful.svelte';
  import type { Answer } from '#formats/progress/records.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import { refocus } from '#ui/focus.ts';
  import Rich from '#ui/Rich.svelte';
  import { firstGap, type ProofLine } from './proofOrder.ts';
  import { marked } from './answer.ts';
  import type Assumptions from './Assumptions.svelte';
  import Help from './Help.svelte';
  import type { Help as HelpText } from './help.ts';

  type Line = ProofLine & { html: string; uses?: string | undefined };

  interface Props {
    place: Place;
    help: HelpText;
    /** In the author's order. */
    lines: Line[];
    jumbled: string[];
    /** Given only where lines use facts, so that other lessons do not download it. */
    Matching?: typeof Assumptions;
  }

  const { place, help, lines, jumbled, Matching }: Props = $props();

  const schema = $derived(
    v.object({
      order: v.pipe(
        v.array(v.picklist(jumbled)),
        v.check((ids) => new Set(ids).size === ids.length),
      ),
      matched: v.optional(v.record(v.string(), v.string())),
    }),
  );
  let now: v.InferOutput<typeof schema> = $derived({ order: [] });
  let element = $state<HTMLElement>();

  const lineOf = (id: string): Line => lines.find((line) => line.id === id) as Line;
  const unused = $derived(jumbled.filter((id) => !now.order.includes(id)));
  const gap = $derived(firstGap(now.order.map(lineOf)));
  const unmatched = $derived(
    lines.filter(({ id, uses }) => uses && now.matched?.[id] !== uses).length,
  );

  function add(id: string): void {
    now = { order: [...now.order, id] };
    announce(`Placed as line ${now.order.length}.`);
    void refocus(element, '.unused button', '.proof-so-far li:last-child button');
  }

  function remove(id: string): void {
    now = { order: now.order.filter((other) => other !== id) };
    announce('Taken out of your proof.');
    void refocus(element, '.unused button');
  }

  const answer = (): Answer =>
    marked(
      now.order.length > 0 &&
        `${now.order.length} of ${lines.length} lines placed${gap ? ', out of order' : ''}${unmatched > 0 ? `, ${unmatched} not matched to the right fact` : ''}`,
      unused.length === 0 && !gap && unmatched === 0,
    );
</script>

{#snippet line(id: string, marker: string | number, onclick: (id: string) => void)}
  <li>
    <button type="button" class="option" onclick={() => onclick(id)}>
      <span class="marker">{marker}</span>
      <span><Rich html={lineOf(id).html} /></span>
    </button>
  </li>
{/snippet}

<Stateful {place} bind:now {schema} {answer}>
  <div class="stack" bind:this={element}>
    {#if now.order.length > 0}
      <p class="label">Your proof. Choose a line to take it out.</p>
      <ol class="options proof-so-far">
        {#each now.order as id, index (id)}{@render line(id, index + 1, remove)}{/each}
      </ol>
    {/if}
    {#if unused.length > 0}
      <p class="label live-only">
        Choose the line that comes {now.order.length > 0 ? 'next' : 'first'}.
      </p>
      <ul class="options unused">
        {#each unused as id (id)}{@render line(id, '+', add)}{/each}
      </ul>
    {:else if gap}
      <Feedback tone="wrong">
        Line {gap.index + 1} rests on line {now.order.indexOf(gap.missing) + 1}, which you have put
        after it.
      </Feedback>
    {:else}
      <Feedback tone="right">Each line rests only on lines above it, so this is a proof.</Feedback>
    {/if}
  </div>
  {#if Matching && unused.length === 0 && !gap}
    <Matching
      lines={now.order.map(lineOf)}
      matched={now.matched ?? {}}
      onchange={(matched) => (now = { ...now, matched })}
    />
  {/if}
  <div class="controls">
    <Button disabled={now.order.length === 0} onclick={() => (now = { order: [] })}>Clear</Button>
  </div>
  <Help {help}>
    One good order:
    <ol>
      {#each lines as { id, html, uses } (id)}<li>
          <span><Rich {html} /></span>
          {#if uses}<i>({uses})</i>{/if}
        </li>{/each}
    </ol>
  </Help>
</Stateful>

<style>
  .proof-so-far .option {
    background: var(--wash);
  }
  .unused .option {
    border-style: dashed;
  }
</style>
