<!-- The reader's own words. No machine marks them: the reader does, against a checklist. -->
<script lang="ts">
  import * as v from 'valibot';
  import type { Place } from '#authoring/place.ts';
  import Stateful from '#figures/Stateful.svelte';
  import type { Answer } from '#formats/progress/records.ts';
  import Rich from '#ui/Rich.svelte';
  import { wholeNumber } from '#gameplay/match.ts';

  const { place, model, checks }: { place: Place; model: string; checks: string[] } = $props();
  const id = $props.id();

  const MOST_CHARACTERS = 5000;
  const schema = v.object({
    text: v.pipe(v.string(), v.maxLength(MOST_CHARACTERS)),
    ticked: v.array(wholeNumber),
  });
  let now: v.InferOutput<typeof schema> = $derived({ text: '', ticked: [] });

  function tick(index: number, isTicked: boolean): void {
    const others = now.ticked.filter((other) => other !== index);
    now = { ...now, ticked: isTicked ? [...others, index] : others };
  }

  const answer = (): Answer => ({ outcome: now.text.trim() ? 'written' : 'open', words: now.text });
</script>

<Stateful {place} bind:now {schema} {answer}>
  <div>
    <label class="label" for={id}>Your explanation</label>
    <textarea
      {id}
      class="field"
      rows="5"
      autocomplete="off"
      maxlength={MOST_CHARACTERS}
      bind:value={() => now.text, (text) => (now = { ...now, text })}></textarea>
    {#if now.text.length >= MOST_CHARACTERS}<p class="error">The limit is 5,000 characters.</p>{/if}
  </div>
  <details>
    <summary>Compare with a model answer</summary>
    <div class="stack">
      <p><Rich html={model} /></p>
      <fieldset>
        <legend class="label">Does yours say that…</legend>
        {#each checks as html, index (index)}
          <label class="check">
            <input
              type="checkbox"
              autocomplete="off"
              checked={now.ticked.includes(index)}
              onchange={({ currentTarget }) => tick(index, currentTarget.checked)}
            />
            <span><Rich {html} /></span>
          </label>
        {/each}
      </fieldset>
    </div>
  </details>
</Stateful>

<style>
  textarea {
    display: block;
    width: 100%;
    padding-block: 0.5rem;
    resize: vertical;
  }
  fieldset {
    padding: 0;
    border: 0;
  }
</style>
