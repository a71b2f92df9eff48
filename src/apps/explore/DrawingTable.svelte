<script lang="ts">
  import { labelsOf, movesFrom, type Drawing } from './drawing.ts';

  const { drawing }: { drawing: Drawing } = $props();
  const valueOf = $derived(labelsOf(drawing));
</script>

{#if drawing.positions.length > 0}
  <table>
    <caption class="unseen">The drawing as a table</caption>
    <thead>
      <tr class="label">
        {#each ['Position', 'Moves to', 'Their values', 'Mex'] as title (title)}
          <th scope="col">{title}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each drawing.positions as { name } (name)}
        {const moves = $derived(movesFrom(drawing, name))}
        <tr>
          <th scope="row">{name}</th>
          <td>{moves.join(', ') || 'nowhere'}</td>
          <td>{moves.map(valueOf).join(', ') || 'none'}</td>
          <td><b>{valueOf(name)}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font: 1rem/1.4 var(--sans);
  }
  tr {
    border-bottom: 1px solid var(--rule);
  }
  th,
  td {
    padding: 0.3rem 0.5rem 0.3rem 0;
    text-align: left;
  }
  thead th {
    font-weight: 450;
  }
</style>
