<script lang="ts">
  import { onMount } from 'svelte';
  import { announce } from '#platform/announce.ts';
  import { count, quote } from '#engine/words.ts';
  import { address, routes } from '#platform/address.ts';
  import Button from '#ui/Button.svelte';
  import { refocus } from '#ui/focus.ts';
  import Found from './Found.svelte';
  import { LONGEST_QUERY, searchOver, type Passage } from './search.ts';

  const { passages }: { passages: Passage[] } = $props();
  const id = $props.id();

  const AT_FIRST = 15;
  /** The count is read out once the typing pauses. */
  const PAUSE_MS = 500;
  const EXAMPLES = ['nim-sum', 'misère', 'mex', 'golden ratio', 'bridge', 'strategy stealing'];

  let query = $state('');
  let field = $state<HTMLInputElement>();
  let list = $state<HTMLElement>();
  /** The query for which the reader asked to see everything. */
  let expanded = $state<string>();

  const search = $derived(searchOver(passages));
  const findings = $derived(query.trim() ? search(query) : undefined);
  const hits = $derived(findings?.hits ?? []);
  const shown = $derived(expanded === query ? hits : hits.slice(0, AT_FIRST));
  const status = $derived.by(() => {
    if (!findings) return '';
    if (hits.length === 0) return `Nothing was found for ${quote(query.trim())}.`;
    const results = count(hits.length, 'result');
    return {
      exact: results,
      similar: `Nothing is spelt that way. ${results} with similar words.`,
      partial: `No place has all those words. ${results} with some.`,
    }[findings.match];
  });

  function readAddress(): void {
    query = new URLSearchParams(location.hash.slice(1) || location.search).get('q') ?? query;
  }

  /** So that Back returns to the same results. */
  function writeAddress(): void {
    const hash = `#${new URLSearchParams({ q: query })}`;
    if ((query || location.hash) && hash !== location.hash) history.replaceState(null, '', hash);
  }

  onMount(() => {
    readAddress();
    if (!query) field?.focus();
  });

  $effect(() => {
    const words = status;
    const timer = setTimeout(() => words && announce(words), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function toResults(event: SubmitEvent): void {
    event.preventDefault();
    writeAddress();
    void refocus(list, 'a');
  }

  function showAll(): void {
    expanded = query;
    void refocus(list, `li:nth-child(${AT_FIRST + 1}) a`);
  }
</script>

<svelte:window onhashchange={readAddress} />

<div class="search">
  <form method="dialog" role="search" class="live-only" onsubmit={toResults}>
    <label class="unseen" for={id}>Search the site</label>
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="8.5" cy="8.5" r="6" /><path d="m13 13 5 5" />
    </svg>
    <input
      {id}
      class="field"
      type="search"
      autocomplete="off"
      autocapitalize="off"
      maxlength={LONGEST_QUERY}
      bind:this={field}
      bind:value={query}
      onblur={writeAddress}
    />
  </form>
  <p class="label status">{status}</p>
  {#if hits.length === 0}
    <div class="controls">
      {#each EXAMPLES as example (example)}
        <Button
          onclick={() => {
            query = example;
            field?.focus();
          }}
        >
          {example}
        </Button>
      {/each}
    </div>
    <p class="label browse">
      You can also browse <a href={address(routes.glossary)}>the glossary</a> or
      <a href={address(routes.course)}>the course map</a>.
    </p>
  {/if}
  <ol bind:this={list}>
    {#each shown as hit (hit.passage)}
      <Found {hit} onfollow={writeAddress} />
    {/each}
  </ol>
  {#if shown.length < hits.length}
    <div class="controls"><Button onclick={showAll}>Show all {hits.length}</Button></div>
  {/if}
</div>

<style>
  .search {
    max-width: 42rem;
    min-height: 50vh;
    margin-top: 1.75rem;
  }
  form {
    position: relative;
  }
  svg {
    position: absolute;
    top: 1rem;
    left: 0.9rem;
    width: 1.25rem;
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.8;
    stroke-linecap: round;
  }
  input {
    width: 100%;
    height: 3.25rem;
    padding-left: 2.8rem;
    background: var(--card);
    font-size: 1.25rem;
  }
  .status {
    min-height: 1lh;
    margin-block: var(--gap-s);
    overflow-wrap: anywhere;
  }
  .browse {
    margin-top: var(--gap);
  }
  ol {
    padding: 0;
    list-style: none;
  }
</style>
