<script lang="ts">
  import TextForm from '#ui/TextForm.svelte';

  /** `onsubmit` returns why the figure cannot take the position, if it cannot. */
  const {
    position,
    onsubmit,
  }: { position: string; onsubmit: (typed: string) => string | undefined } = $props();
</script>

<TextForm label="Try your own position" action="Set" placeholder={position} {onsubmit} />
