<script lang="ts">
  import { listed } from '#engine/words.ts';
  import { address, routes } from '#platform/address.ts';
  import { moment, type Row } from './rows.ts';

  interface Props {
    rows: readonly Row[];
    /** Missing where the exercises are in no lesson. */
    slug?: string;
    prompts?: Record<string, string>;
  }

  const { rows, slug, prompts }: Props = $props();

  const isAnswered = ({ attempt, others }: Row): boolean => Boolean(attempt ?? others[0]);
  const answered = $derived(rows.filter(isAnswered));
  const left = $derived(rows.filter((row) => !isAnswered(row) && row.label !== 'Predict'));
</script>

<ol>
  {#each answered as { id, label, mark, verdict, attempt, others } (id)}
    <li>
      <p class="head">
        {#if slug}<a href={address(routes.lesson(slug), id)}>{label}</a>{:else}<b>{label}</b>{/if}
        <span class={['verdict', mark]}>{verdict}</span>
        {#if attempt}<span class="label when">{moment(attempt.at)}</span>{/if}
      </p>
      {#if prompts}<p class="asked">{prompts[`${slug}/${id}`]}</p>{/if}
      {#if attempt}<p class="words">{attempt.words}</p>{/if}
      {#if others.length > 0}
        <details class="live-only">
          <summary class="label">You also wrote this, elsewhere or earlier</summary>
          {#each others as { words }, index (index)}<p class="words">{words}</p>{/each}
        </details>
      {/if}
    </li>
  {/each}
  {#if left.length > 0}
    <li class="label">
      Not answered: {left.length > 1 ? 'exercises' : 'exercise'}
      {listed(left.map(({ label }) => label.replace('Exercise ', '')))}.
    </li>
  {/if}
</ol>

<style>
  ol {
    margin-top: var(--gap-m);
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: var(--gap-m);
    border-top: 1px solid var(--rule);
    break-inside: avoid;
    overflow-wrap: anywhere;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--gap-m);
    font: 600 0.95rem/1.6 var(--sans);
  }
  a {
    color: inherit;
    text-decoration-color: var(--edge);
  }
  .verdict {
    color: var(--ink-soft);
  }
  .done {
    color: var(--right);
  }
  .tried {
    color: var(--accent);
  }
  .when {
    margin-left: auto;
  }
  .asked {
    color: var(--ink-soft);
    font-size: 1rem;
    line-height: 1.4;
  }
  .words {
    margin-top: 0.35rem;
    padding-left: var(--gap-m);
    border-left: 2px solid var(--pen);
    color: var(--pen);
    font: 1.05rem/1.4 var(--sans);
    white-space: pre-wrap;
  }
  @media print {
    li {
      padding-block: var(--gap-s);
    }
    a {
      text-decoration: none;
    }
  }
</style>
