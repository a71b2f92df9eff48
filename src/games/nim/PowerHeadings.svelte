<script lang="ts">
  import { powerClass } from '../common/pileLayout.ts';

  const { columns }: { columns: readonly bigint[] } = $props();
</script>

<thead>
  <tr>
    <td></td>
    {#each columns as power (power)}
      <th scope="col" class={powerClass(power)}><span class="power">{power}</span></th>
    {/each}
  </tr>
</thead>
