<script lang="ts">
  import type { BoardProps } from '../argument.ts';
  import Target from '../Target.svelte';
  import { SHEET, type Spots } from './spots.ts';

  const { scene }: BoardProps<Spots> = $props();
  const { spots, captions = [] } = $derived(scene);

  const SPOT = 2.7;
  const height = $derived(Math.max(...spots.map(({ y }) => y)) + SPOT);
  const across = (x: number): string => `${(100 * x) / SHEET}%`;
  const down = (y: number): string => `${(100 * y) / height}%`;
</script>

<div class="sheet" style:aspect-ratio="{SHEET} / {height}">
  <svg viewBox="0 {-SPOT / 2} {SHEET} {height}" aria-hidden="true">
    {#each spots as { id, x, y, from, isLit } (id)}
      {const parent = $derived(spots.find((spot) => spot.id === from))}
      {#if parent}
        <line class={{ lit: isLit }} x1={parent.x} y1={parent.y + 1} x2={x} y2={y - 1} />
      {/if}
    {/each}
  </svg>
  {#each captions as { text, y } (text)}
    <p class="label" style:top={down(y + SPOT / 2)}>{text}</p>
  {/each}
  {#each spots as { id, x, y, width, text, note = '', label, tone, isLit } (id)}
    <div
      class={['place', { round: tone === 'coin' }]}
      style="left:{across(x - width / 2)};top:{down(y)};width:{across(width)};height:{down(SPOT)}"
    >
      <Target {id} label="{text} {note}{label ? `, ${label}` : ''}{isLit ? ', marked' : ''}">
        <span class={['spot', tone, { lit: isLit }]}>
          {text}
          {#if note}<small>{note}</small>{/if}
        </span>
      </Target>
    </div>
  {/each}
</div>

<style>
  .sheet {
    position: relative;
    max-width: 23rem;
    container-type: inline-size;
    margin-inline: auto;
    print-color-adjust: exact;
  }
  svg,
  p,
  .place {
    position: absolute;
  }
  svg {
    width: 100%;
    height: 100%;
    stroke: var(--edge);
    stroke-width: 0.08;
  }
  line.lit {
    stroke: var(--accent);
    stroke-width: 0.18;
  }
  p {
    width: 100%;
    text-align: center;
    translate: 0 -50%;
  }
  .place {
    padding: 1px;
    --aim-radius: 9px;
  }
  .spot {
    flex-direction: column;
    gap: 0;
    width: calc(100% - 6px);
    height: calc(100% - 6px);
    min-height: 0;
    font-size: min(1rem, 4.8cqw);
    line-height: 1;
    white-space: nowrap;
    transition: none;
  }
  .spot.win {
    border-radius: 0.7rem;
  }
  small {
    font-size: min(1em, var(--small));
    font-weight: 450;
  }
  .spot.lit {
    box-shadow: 0 0 0 3px var(--accent);
  }
  .white {
    background: var(--white);
    color: var(--black);
    forced-color-adjust: none;
  }
  .black {
    background: var(--black);
    color: var(--white);
    forced-color-adjust: none;
  }
  .round {
    --aim-radius: 50%;
  }
  .coin {
    border-radius: 50%;
    background: var(--wood);
    color: var(--black);
  }
  .empty {
    border-style: dashed;
    border-radius: 2rem;
    color: var(--ink-soft);
    font-weight: 400;
  }
  @media (forced-colors: active) {
    .spot.lit {
      outline: 3px solid Highlight;
    }
  }
</style>
