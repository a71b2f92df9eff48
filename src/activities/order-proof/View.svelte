<script lang="ts">
  import { announce } from '#platform/announce.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import { refocus } from '#ui/focus.ts';
  import Rich from '#ui/Rich.svelte';
  import { selecting } from '#ui/selecting.ts';
  import type { Grade, ViewProps } from '../activity.ts';
  import Exercise from '../Exercise.svelte';
  import {
    activity,
    factsOf,
    gradeOrder,
    jumble,
    placedLines,
    type Line,
    type Question,
  } from './model.ts';

  const { place, help, question }: ViewProps<Question> = $props();

  let now = $derived(activity.blank(question));
  let element = $state<HTMLElement>();

  const placed = $derived(placedLines(question, now));
  const unused = $derived(jumble(question.lines).filter(({ id }) => !now.order.includes(id)));
  const ordering = $derived(gradeOrder(question, now));
  const facts = $derived(factsOf(question));

  const setOrder = (order: string[]): void => void (now = { ...activity.blank(question), order });

  function add(id: string): void {
    setOrder([...now.order, id]);
    announce(`Placed as line ${now.order.length}.`);
    void refocus(element, '.unused button', '.proof-so-far li:last-child button');
  }

  function remove(id: string): void {
    setOrder(now.order.filter((other) => other !== id));
    announce('Taken out of your proof.');
    void refocus(element, '.unused button');
  }
</script>

{#snippet choice({ id, html }: Line, marker: string | number, onclick: (id: string) => void)}
  <li>
    <button type="button" class="option" onclick={() => onclick(id)}>
      <span class="marker">{marker}</span>
      <span><Rich {html} /></span>
    </button>
  </li>
{/snippet}

{#snippet verdict(grade: Grade | undefined)}
  {#if grade && grade.mistake !== 'unfinished'}
    <Feedback tone={grade.verdict === 'right' ? 'right' : 'wrong'}>{grade.text}</Feedback>
  {/if}
{/snippet}

<Exercise {activity} {place} {help} {question} bind:now>
  {#snippet children(grade)}
    <div class="stack" bind:this={element}>
      {#if placed.length > 0}
        <p class="label">Your proof. Choose a line to take it out.</p>
        <ol class="options proof-so-far">
          {#each placed as line, index (line.id)}{@render choice(line, index + 1, remove)}{/each}
        </ol>
      {/if}
      {#if unused.length > 0}
        <p class="label live-only">
          Choose the line that comes {placed.length > 0 ? 'next' : 'first'}.
        </p>
        <ul class="options unused">
          {#each unused as line (line.id)}{@render choice(line, '+', add)}{/each}
        </ul>
      {/if}
      {@render verdict(ordering)}
    </div>
    {#if ordering.verdict === 'right' && facts.length > 0}
      <p>Now match each line to the fact that it uses.</p>
      {#each placed as { id, html, uses }, index (id)}
        {#if uses}
          <label>
            <span><b>{index + 1}.</b> <Rich {html} /></span>
            <select
              class="field"
              {@attach selecting(now.matched?.[id] ?? '')}
              onchange={({ currentTarget }) =>
                (now = { ...now, matched: { ...now.matched, [id]: currentTarget.value } })}
            >
              <option value="">Choose…</option>
              {#each facts as fact (fact)}<option>{fact}</option>{/each}
            </select>
          </label>
        {/if}
      {/each}
      {@render verdict(grade)}
    {/if}
    <div class="controls">
      <Button disabled={placed.length === 0} onclick={() => setOrder([])}>Clear</Button>
    </div>
  {/snippet}
  {#snippet solution()}
    One good order:
    <ol>
      {#each question.lines as { id, html, uses } (id)}
        <li>
          <span><Rich {html} /></span>
          {#if uses}<i>({uses})</i>{/if}
        </li>
      {/each}
    </ol>
  {/snippet}
</Exercise>

<style>
  .proof-so-far .option {
    background: var(--wash);
  }
  .unused .option {
    border-style: dashed;
  }
  select {
    width: 100%;
    margin-top: 0.2rem;
  }
</style>
