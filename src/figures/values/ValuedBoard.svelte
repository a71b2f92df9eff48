<!-- A sum with the value of each game. It is an island of its own, so that no other board loads the search. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Board from '../Board.svelte';
  import { readValued } from './valued.ts';

  const given: ComponentProps<typeof Board> = $props();
</script>

<Board {...given} {readValued} />
