<!-- A button that asks for one file. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    primary?: boolean;
    onfile: (file: File) => unknown;
    children: Snippet;
  }

  const { primary = false, onfile, children }: Props = $props();
  let picker: HTMLInputElement | undefined;

  function take(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (file) onfile(file);
  }
</script>

<Button {primary} onclick={() => picker?.click()}>{@render children()}</Button>
<input
  type="file"
  hidden
  bind:this={picker}
  onchange={({ currentTarget }) => take(currentTarget)}
/>
