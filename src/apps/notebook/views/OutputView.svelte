<!-- One output of a code cell, drawn from checked data. -->
<script lang="ts">
  import BinaryTable from '#games/nim/BinaryTable.svelte';
  import { unwrap } from '#engine/result.ts';
  import type { Output } from '../outputs.ts';
  import { readSetup } from '../own/setup.ts';
  import GraphView from './GraphView.svelte';
  import GridView from './GridView.svelte';
  import LiveBoard from './LiveBoard.svelte';
  import PointsPlot from './PointsPlot.svelte';
  import Replay from './Replay.svelte';
  import StealingView from './StealingView.svelte';
  import ValuesPlot from './ValuesPlot.svelte';

  const { output }: { output: Output } = $props();
</script>

{#if output.kind === 'log' || output.kind === 'value'}
  {const isLong = $derived(output.text.length > 800 || output.text.split('\n').length > 16)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <pre
    class={[output.kind, { 'scrolls tall': isLong }]}
    tabindex={isLong ? 0 : undefined}>{output.text}</pre>
{:else if output.kind === 'notice'}
  <p class="label notice">{output.text}</p>
{:else if output.kind === 'report'}
  <p class={['notice-line report', output.tone]}>{output.text}</p>
{:else if output.kind === 'board'}
  <LiveBoard start={unwrap(readSetup(output.setup))} explains={output.explains} />
{:else if output.kind === 'replay'}
  <Replay steps={output.steps} />
{:else if output.kind === 'stealing'}
  <StealingView run={output.run} />
{:else if output.kind === 'binary'}
  <BinaryTable piles={output.piles.map(BigInt)} foot="nim-sum" />
{:else if output.kind === 'table'}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scrolls tall" tabindex="0">
    <table class="data">
      <thead>
        <tr>
          {#each output.head as heading, column (column)}<th scope="col">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each output.rows as row, index (index)}
          <tr>
            {#each row as text, column (column)}<td>{text}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else if output.kind === 'values'}
  <ValuesPlot values={output.values} />
{:else if output.kind === 'plot'}
  <PointsPlot series={output.series} />
{:else if output.kind === 'grid'}
  <GridView rows={output.rows} />
{:else if output.kind === 'graph'}
  <GraphView spots={output.spots} layout={output.layout} />
{/if}

<style>
  .log {
    color: var(--ink-soft);
  }
  .notice {
    font-style: italic;
  }
  .report {
    max-width: none;
    margin: 0;
    font: inherit;
    overflow-wrap: anywhere;
  }
  .right {
    border-color: var(--right);
  }
  .wrong {
    border-color: var(--accent);
  }
  @media screen {
    .tall {
      max-height: 24rem;
    }
  }
  th {
    position: sticky;
    top: 0;
    background: var(--card);
  }
</style>
