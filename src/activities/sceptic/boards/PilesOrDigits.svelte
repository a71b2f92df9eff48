<script lang="ts">
  import type { BoardProps } from '../argument.ts';
  import DigitsBoard from './Digits.svelte';
  import type { Digits } from './digits.ts';
  import PilesBoard from './Piles.svelte';
  import type { Piles } from './piles.ts';

  const { scene }: BoardProps<Piles | Digits> = $props();
</script>

{#if 'piles' in scene}<PilesBoard {scene} />{:else}<DigitsBoard {scene} />{/if}
