<!-- The three obligations. One that has failed is shown on a board, where any move can be tried. -->
<script module lang="ts">
  /** Which failure is on the board, and the move that has been tried there. */
  export interface Probe {
    readonly light?: string | undefined;
    readonly move?: string | undefined;
  }
</script>

<script lang="ts">
  import { play } from '#engine/game.ts';
  import type { Conjecture } from '#engine/prover/conjecture.ts';
  import { unwrap } from '#engine/result.ts';
  import GameBoard from '#games/GameBoard.svelte';
  import { announce } from '#platform/announce.ts';
  import Button from '#ui/Button.svelte';
  import { BOARD, refocus } from '#ui/focus.ts';
  import Words from '#ui/Words.svelte';
  import { leftInWords, sizesIn } from './naming.ts';
  import type { Report } from './report.ts';

  interface Props {
    conjecture: Conjecture;
    report: Report;
    probe: Probe;
    onprobe: (probe: Probe) => void;
  }

  const { conjecture, report, probe, onprobe }: Props = $props();

  const LAMPS = { held: '✓', failed: '×', unknown: '?' };
  const STATES = { held: 'holds', failed: 'fails', unknown: 'is not settled' };

  let element: HTMLElement;
  const { lettered } = $derived(conjecture);
  const failed = $derived(report.lights.filter(({ breach }) => breach));
  const shown = $derived(
    failed.find(({ name }) => name === probe.light) ??
      failed.find(({ name }) => name === report.first),
  );
  const start = $derived(
    shown?.breach && unwrap(lettered.at(sizesIn(lettered, shown.breach.position))),
  );
  const played = $derived(start && probe.move ? play(start, probe.move) : undefined);
  const left = $derived(played?.ok ? played.value : undefined);

  function onmove(words: string): string | undefined {
    if (!start || left) return 'Take your move back first.';
    const move = start.game.readMove(start.state, words);
    if (!move.ok) return move.error;
    onprobe({ light: shown?.name, move: move.value });
    announce(leftInWords(conjecture, unwrap(play(start, move.value))));
    return undefined;
  }

  function show(light: string | undefined): void {
    onprobe({ light });
    void refocus(element, BOARD);
  }
</script>

<div class="findings" bind:this={element}>
  <ul>
    {#each report.lights as { name, title, status, demand, breach } (name)}
      <li class={status}>
        <span class="lamp" aria-hidden="true">{LAMPS[status]}</span>
        <div>
          <b>{title}</b>
          <span class="state">{STATES[status]}</span>
          <p class="demand">{demand}</p>
          {#if breach && name !== shown?.name}
            <button type="button" class="as-link" onclick={() => show(name)}>
              Show where “{title.toLowerCase()}” fails
            </button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if start && shown?.breach}
    {const isOver = $derived(shown.name === 'ends')}
    <div class="stack breach">
      <p><b>{shown.title}.</b> <Words text={shown.breach.text} /></p>
      {#key shown.name}
        <GameBoard
          position={left ?? start}
          {start}
          moves={left && probe.move ? [probe.move] : []}
          status={isOver ? 'No move is left' : left ? 'After your move' : 'Try a move'}
          message={left ? leftInWords(conjecture, left) : ''}
          active={!left && !isOver}
          shown={left ? undefined : shown.breach.move}
          {onmove}
        />
      {/key}
      {#if !isOver}
        <div class="controls">
          <Button disabled={!left} onclick={() => show(shown.name)}>Take it back</Button>
        </div>
      {/if}
    </div>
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
    color: var(--ink-soft);
    font-size: var(--compact);
  }
  .as-link {
    min-height: 1.5rem;
    font-size: var(--compact);
  }
  .breach {
    overflow-wrap: anywhere;
  }
</style>
