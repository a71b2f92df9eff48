<script lang="ts">
  import type { ViewProps } from '../../activity.ts';
  import Board from '../boards/Spots.svelte';
  import Debate from '../Debate.svelte';
  import type { Question } from '../debate.ts';
  import { spragueGrundy } from './spragueGrundy.ts';

  const view: ViewProps<Question> = $props();
</script>

<Debate {view} argument={spragueGrundy} {Board} />
