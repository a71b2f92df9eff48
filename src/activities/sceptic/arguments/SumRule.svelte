<script lang="ts">
  import type { ViewProps } from '../../activity.ts';
  import Board from '../boards/Digits.svelte';
  import Debate from '../Debate.svelte';
  import type { Question } from '../debate.ts';
  import { sumRule } from './sumRule.ts';

  const view: ViewProps<Question> = $props();
</script>

<Debate {view} argument={sumRule} {Board} />
