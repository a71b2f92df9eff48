<script lang="ts">
  import Rich from '#ui/Rich.svelte';

  interface Props {
    options: readonly { html: string }[];
    picked: number | null;
    numbered?: boolean;
    onpick: (index: number) => void;
  }

  const { options, picked, numbered = false, onpick }: Props = $props();
</script>

<ol class="options">
  {#each options as { html }, index (index)}
    <li>
      <button
        type="button"
        class="option"
        aria-pressed={index === picked}
        onclick={() => onpick(index)}
      >
        <span class="marker">{numbered ? index + 1 : String.fromCharCode(65 + index)}</span>
        <span><Rich {html} /></span>
      </button>
    </li>
  {/each}
</ol>
