<!-- Asks a fresh question, and says it for a reader who cannot see it change. -->
<script lang="ts">
  import { announce } from '#platform/announce.ts';
  import Button from '#ui/Button.svelte';

  const { question, onclick }: { question: string; onclick: () => void } = $props();

  function ask(): void {
    onclick();
    announce(`New question: ${question}`);
  }
</script>

<Button onclick={ask}>Another</Button>
