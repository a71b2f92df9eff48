<script lang="ts">
  import type { ViewProps } from '../../activity.ts';
  import Board from '../boards/PilesOrDigits.svelte';
  import Debate from '../Debate.svelte';
  import type { Question } from '../debate.ts';
  import { misere } from './misere.ts';

  const view: ViewProps<Question> = $props();
</script>

<Debate {view} argument={misere} {Board} />
