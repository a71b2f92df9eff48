<script lang="ts">
  import type { ViewProps } from '../../activity.ts';
  import Board from '../boards/Piles.svelte';
  import Debate from '../Debate.svelte';
  import type { Question } from '../debate.ts';
  import { poisonedMatch } from './remainders.ts';

  const view: ViewProps<Question> = $props();
</script>

<Debate {view} argument={poisonedMatch} {Board} />
