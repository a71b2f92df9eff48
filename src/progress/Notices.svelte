<!-- Says when nothing can be saved, and when what is saved may not last. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isPersistent, storageTrouble } from '#platform/storage/collection.ts';
  import { isTemporaryAddress } from '#platform/storage/scope.ts';
  import { liveProgress } from './live.svelte.ts';
  import { openStore } from './store.ts';

  const progress = liveProgress();
  const trouble = $derived(progress.value && storageTrouble());
  let host = $state<string>();
  let mayBeDeleted = $state(false);

  onMount(async () => {
    if (isTemporaryAddress()) host = location.host;
    else mayBeDeleted = !(await isPersistent('persisted'));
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
  {#if host || (mayBeDeleted && progress.value?.work.size)}
    <p class="notice-line">
      {#if host}
        Your progress belongs to this address, <b>{host}</b>, which may not be here next time.
      {:else}
        This browser has not promised to keep your answers, and some delete them after a week away.
      {/if}
      Before you leave,
      <button class="as-link" onclick={() => openStore().export()}>
        export your work as a file
      </button>.
    </p>
  {/if}
</div>
