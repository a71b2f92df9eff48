<script lang="ts">
  import { withAddresses } from '#platform/address.ts';

  /** Only ever a lesson's own HTML, made at build time. A reader's text must not come here. */
  const { html }: { html: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
{@html withAddresses(html)}
