<script lang="ts">
  import type { ViewProps } from '../../activity.ts';
  import Board from '../boards/Spots.svelte';
  import Debate from '../Debate.svelte';
  import type { Question } from '../debate.ts';
  import { golden } from './golden.ts';

  const view: ViewProps<Question> = $props();
</script>

<Debate {view} argument={golden} {Board} />
