<!-- The second half of ordering a proof: say which fact each line leans on. -->
<script lang="ts">
  import { listed } from '#engine/words.ts';
  import Feedback from '#ui/Feedback.svelte';
  import Rich from '#ui/Rich.svelte';
  import { selecting } from '#ui/selecting.ts';

  interface Props {
    /** In the reader's order. */
    lines: readonly { id: string; html: string; uses?: string | undefined }[];
    matched: Readonly<Record<string, string>>;
    onchange: (matched: Record<string, string>) => void;
  }

  const { lines, matched, onchange }: Props = $props();

  const asked = $derived(
    lines.map((line, index) => ({ ...line, number: index + 1 })).filter(({ uses }) => uses),
  );
  const choices = $derived([...new Set(asked.map(({ uses }) => uses))].sort());
  const wrong = $derived(
    asked.filter(({ id, uses }) => matched[id] !== uses).map(({ number }) => number),
  );
</script>

<p>Now match each line to the fact that it uses.</p>
{#each asked as { id, number, html } (id)}
  <label>
    <span><b>{number}.</b> <Rich {html} /></span>
    <select
      class="field"
      {@attach selecting(matched[id] ?? '')}
      onchange={({ currentTarget }) => onchange({ ...matched, [id]: currentTarget.value })}
    >
      <option value="">Choose…</option>
      {#each choices as choice (choice)}<option>{choice}</option>{/each}
    </select>
  </label>
{/each}
{#if wrong.length === 0}
  <Feedback tone="right">
    Take away any one of these facts, and its line no longer follows.
  </Feedback>
{:else if asked.every(({ id }) => matched[id])}
  <Feedback tone="wrong">
    Look again at {wrong.length > 1 ? 'lines' : 'line'}
    {listed(wrong)}. Which fact does it need?
  </Feedback>
{/if}

<style>
  select {
    width: 100%;
    margin-top: 0.2rem;
  }
</style>
