<!-- Back and forth through a game, and back to its start. -->
<script lang="ts">
  import { stepped, type Match } from '#gameplay/match.ts';
  import Button from '#ui/Button.svelte';

  interface Props {
    match: Match;
    isAnalysing: boolean;
    onstep: (match: Match) => void;
    onrestart: () => void;
  }

  const { match, isAnalysing, onstep, onrestart }: Props = $props();
  const [undone, redone] = $derived([stepped(match, -1), stepped(match, 1)]);
</script>

<div class="controls">
  <Button disabled={!undone} onclick={() => undone && onstep(undone)}>
    {isAnalysing ? 'Back' : 'Undo'}
  </Button>
  <Button disabled={!redone} onclick={() => redone && onstep(redone)}>
    {isAnalysing ? 'Forward' : 'Redo'}
  </Button>
  <Button disabled={match.moves.length === 0} onclick={onrestart}>Restart</Button>
</div>
