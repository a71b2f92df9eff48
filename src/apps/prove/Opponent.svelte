<!-- A game against a proved rule, which is all that the computer knows. -->
<script lang="ts">
  import type { Conjecture, Question } from '#engine/prover/conjecture.ts';
  import { unwrap } from '#engine/result.ts';
  import GameTable from '#gameplay/GameTable.svelte';
  import { newMatch, playthroughOf, restarted, stepped, type Match } from '#gameplay/match.ts';
  import { readPosition } from '#games/onPage.ts';
  import { prover } from '#proving/prover.ts';
  import Button from '#ui/Button.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import TextForm from '#ui/TextForm.svelte';
  import { readSizes } from './sizes.ts';

  interface Props {
    question: Question;
    conjecture: Conjecture;
    match: Match | undefined;
    onchange: (match: Match) => void;
  }

  const { question, conjecture, match: begun, onchange }: Props = $props();

  const OPENING_SIZES = [13n, 9n, 6n, 11n, 3n, 7n, 5n, 10n, 2n, 12n];

  const { lettered } = $derived(conjecture);
  const { letters } = $derived(lettered);
  const opening = $derived(
    lettered.formulas('losing').countsUp ? [0n] : OPENING_SIZES.slice(0, letters.length),
  );
  const match = $derived(begun ?? newMatch(unwrap(lettered.at(opening))));
  const playthrough = $derived(unwrap(playthroughOf(match, readPosition)));
  const undone = $derived(stepped(match, -1));
  const sizes = $derived(lettered.pilesOf(playthrough.start).join(', '));

  function setSizes(typed: string): string | undefined {
    const start = readSizes(lettered, typed);
    if (!start.ok) return start.error;
    onchange(newMatch(start.value, { seat: match.seat }));
    return undefined;
  }
</script>

<div class="pair">
  <div class="stack">
    <h3>Play against your rule</h3>
    <p>
      The computer knows nothing but your rule. Whenever it can, it leaves
      {question.about === 'value' ? 'the value 0' : 'a position that you call losing'}.
    </p>
    <TextForm
      label="Start from any {letters.join(', ')}"
      action="Set up"
      text={sizes}
      onsubmit={setSizes}
    />
  </div>
  <div class="stack">
    <GameTable {match} {playthrough} {onchange} player={prover.playingBy(question)} />
    <div class="controls">
      <Segmented
        legend="Who starts"
        options={{ first: 'You start', second: 'Computer starts' }}
        value={match.seat}
        onchange={(seat) => onchange(restarted(match, { seat }))}
      />
      <Button disabled={!undone} onclick={() => undone && onchange(undone)}>Undo</Button>
    </div>
  </div>
</div>
