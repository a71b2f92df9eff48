<!-- Stored text that cannot be read. It goes only when asked, and only once it is downloaded. -->
<script lang="ts">
  import { announce } from '#platform/announce.ts';
  import { download } from '#platform/files.ts';
  import { count } from '#engine/words.ts';
  import Button from '#ui/Button.svelte';
  import { refocus } from '#ui/focus.ts';
  import { liveProgress } from '#progress/live.svelte.ts';
  import { openStore } from '#progress/store.ts';

  const live = liveProgress();
  const records = $derived(live.value ? openStore().unreadable() : []);
  const text = $derived(
    JSON.stringify({ format: 'nim-and-hex-set-aside', version: 1, records }, null, 2),
  );
  let downloaded = $state<string>();

  function save(): void {
    download('nim-and-hex-set-aside.json', text, 'application/json');
    downloaded = text;
  }

  function discard(): void {
    openStore().discardUnreadable();
    live.refresh();
    announce('Removed.');
    void refocus(document.body, 'main input');
  }
</script>

{#if records.length > 0}
  <div class="notice-line stack live-only">
    <p>
      <b>{count(records.length, 'stored record')} could not be read</b>, and {records.length > 1
        ? 'have'
        : 'has'} been set aside. The cause may be damage, or a newer copy of the site. Any words that
      you wrote should still be legible in the download.
    </p>
    <div class="controls">
      <Button onclick={save}>Download what was set aside</Button>
      {#if downloaded === text}<Button onclick={discard}>Remove it from this browser</Button>{/if}
    </div>
  </div>
{/if}
