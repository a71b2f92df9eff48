<!-- The three obligations, with one that has failed on a board. -->
<script lang="ts">
  import type { Conjecture } from '#engine/prover/conjecture.ts';
  import { announce } from '#platform/announce.ts';
  import Counterexample from '#proving/Counterexample.svelte';
  import type { Report } from '#proving/report.ts';
  import Button from '#ui/Button.svelte';
  import type { Sitting } from './link.ts';

  interface Props extends Pick<Sitting, 'light' | 'move'> {
    conjecture: Conjecture;
    report: Report;
    onchange: (changes: Partial<Sitting>) => void;
  }

  const { conjecture, report, light, move, onchange }: Props = $props();

  const LAMPS = { held: '✓', failed: '×', unknown: '?' };
  const STATES = { held: 'holds', failed: 'fails', unknown: 'is not settled' };

  const failed = $derived(report.lights.filter(({ breach }) => breach));
  const shown = $derived(
    failed.find(({ name }) => name === light) ?? failed.find(({ name }) => name === report.first),
  );

  function show(name: string, words: string): void {
    onchange({ light: name, move: undefined });
    announce(words);
  }
</script>

<div class="findings">
  <ul>
    {#each report.lights as { name, title, status, demand, breach } (name)}
      <li class={status}>
        <span class="lamp" aria-hidden="true">{LAMPS[status]}</span>
        <div>
          <b>{title}</b>
          <span class="state">{STATES[status]}</span>
          <p class="demand">{demand}</p>
          {#if breach && failed.length > 1}
            <Button aria-pressed={name === shown?.name} onclick={() => show(name, breach.text)}>
              Show where “{title.toLowerCase()}” fails
            </Button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if shown?.breach}
    <Counterexample
      {conjecture}
      breach={shown.breach}
      {move}
      onchange={(tried) => onchange({ move: tried })}
    />
  {/if}
</div>

<style>
  .findings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: var(--gap) var(--gap-l);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--gap-m) var(--gap);
    padding: 0;
  }
  li {
    --lamp: var(--ink-soft);
    display: flex;
    align-items: start;
    gap: var(--gap-m);
  }
  .held {
    --lamp: var(--right);
  }
  .failed {
    --lamp: var(--accent);
  }
  .lamp {
    flex: none;
    width: 1.8rem;
    margin: 0.2rem;
    border-radius: 50%;
    background: var(--lamp);
    box-shadow: 0 0 0 0.2rem color-mix(in srgb, var(--lamp) 20%, transparent);
    color: var(--card);
    font: 700 1.1rem/1.8rem var(--sans);
    text-align: center;
  }
  .state {
    color: var(--lamp);
    font-weight: 550;
  }
  .demand {
    margin-bottom: 0.3rem;
    color: var(--ink-soft);
    font-size: var(--compact);
  }
</style>
