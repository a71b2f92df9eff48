<script lang="ts">
  import type { ViewProps } from '../../activity.ts';
  import Board from '../boards/Walk.svelte';
  import Debate from '../Debate.svelte';
  import type { Question } from '../debate.ts';
  import { swap } from './swap.ts';

  const view: ViewProps<Question> = $props();
</script>

<Debate {view} argument={swap} {Board} />
