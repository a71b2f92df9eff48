<script lang="ts">
  import Stepper from '#ui/Stepper.svelte';

  interface Props {
    sizes: readonly number[];
    least: number;
    most: number;
    /** How many piles, from the first, cannot be changed. */
    fixed?: number;
    onchange: (sizes: number[]) => void;
  }

  const { sizes, least, most, fixed = 0, onchange }: Props = $props();
</script>

<div class="steppers">
  {#each sizes as size, pile (pile)}
    <Stepper
      label="Pile {pile + 1}"
      value={size}
      least={pile < fixed ? size : least}
      most={pile < fixed ? size : most}
      onchange={(value) => onchange(sizes.with(pile, value))}
    />
  {/each}
</div>

<style>
  .steppers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap-s);
  }
</style>
