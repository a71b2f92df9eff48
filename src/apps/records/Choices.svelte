<!-- A numbered list to choose from, a page at a time, since a file may hold thousands. -->
<script lang="ts">
  import Button from '#ui/Button.svelte';

  interface Props {
    legend: string;
    items: readonly string[];
    current?: number;
    onchoose: (index: number) => void;
  }

  const { legend, items, current, onchoose }: Props = $props();
  const id = $props.id();

  const PAGE_LENGTH = 8;
  let first = $state(0);
</script>

<div class="stack" role="group" aria-labelledby={id}>
  <p class="label" {id}>{legend}</p>
  <ol class="options">
    {#each items.slice(first, first + PAGE_LENGTH) as item, offset (offset)}
      <li>
        <button
          type="button"
          class="option"
          aria-pressed={current === undefined ? undefined : first + offset === current}
          onclick={() => onchoose(first + offset)}
        >
          <span class="marker">{first + offset + 1}</span>
          {item}
        </button>
      </li>
    {/each}
  </ol>
  {#if items.length > PAGE_LENGTH}
    <div class="controls">
      <Button disabled={first === 0} onclick={() => (first -= PAGE_LENGTH)}>Earlier</Button>
      <Button disabled={first + PAGE_LENGTH >= items.length} onclick={() => (first += PAGE_LENGTH)}>
        Later
      </Button>
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
  .option {
    font: inherit;
    overflow-wrap: anywhere;
  }
  .option .marker {
    width: auto;
    min-width: 1.5rem;
  }
</style>
