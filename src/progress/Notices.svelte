<!-- Says when nothing can be saved, and when progress belongs to a classroom's address. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { exportProgress } from './export.ts';
  import { liveProgress } from './live.svelte.ts';
  import { isInRoom } from './temporaryAddress.ts';
  import { openStore } from './store.ts';

  const progress = liveProgress();
  const trouble = $derived(progress.value && openStore().trouble());
  let room = $state<string>();

  onMount(() => {
    if (isInRoom()) room = location.host;
  });
</script>

<div class="live-only">
  {#if trouble}
    <p class="notice-line unsaved">
      <b>Nothing is being saved.</b>
      {trouble} The lessons still work. To keep new answers, export them from the lesson itself, before
      you leave it.
    </p>
  {/if}
  {#if room}
    <p class="notice-line">
      Your progress belongs to this address, <b>{room}</b>, which may not be here next time. Before
      you leave,
      <button class="as-link" onclick={() => exportProgress(openStore().read())}>
        export your work as a file
      </button>.
    </p>
  {/if}
</div>
