<script lang="ts">
  import type { ViewProps } from '../../activity.ts';
  import Board from '../boards/TwoGames.svelte';
  import Debate from '../Debate.svelte';
  import type { Question } from '../debate.ts';
  import { stealing } from './stealing.ts';

  const view: ViewProps<Question> = $props();
</script>

<Debate {view} argument={stealing} {Board} />
