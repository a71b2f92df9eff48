<script lang="ts">
  import PileBoard from '#games/common/PileBoard.svelte';
  import { after, play } from '#engine/game.ts';
  import Stateful from '#figures/Stateful.svelte';
  import { dashed } from '#games/common/piles.ts';
  import { moveMistake, outcomeMistake } from '#games/nim/mistakes.ts';
  import { pilePosition } from '#games/nim/capacity.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Words from '#ui/Words.svelte';
  import { newMatch } from '#gameplay/match.ts';
  import Another from './Another.svelte';
  import { marked } from './answer.ts';
  import Help from './Help.svelte';
  import { judgeMove, judgeOutcome, UNJUDGED } from './judge.ts';
  import PositionAid from './PositionAid.svelte';
  import { another, asked, questionSchema, type QuestionProps } from './question.ts';
  import { matchToLose } from './seats.ts';
  import { solutionFor } from './solutions.ts';
  import TryIt from '#gameplay/TryIt.svelte';

  const { place, help, opening, voice, aid, drill }: QuestionProps = $props();

  const NO_MOVE = 'none';
  const schema = questionSchema(
    (given, text) => given === NO_MOVE || play(pilePosition(text), given).ok,
  );
  let now = $derived(asked(opening));

  const position = $derived(pilePosition(now.position));
  const { game, state: start } = $derived(position);
  const move = $derived(now.given === NO_MOVE ? null : now.given);
  const piles = $derived(move ? after(position, move).state : start);
  const judgement = $derived(
    move ? judgeMove(position, move) : now.given && judgeOutcome(position, false),
  );

  const mistake = $derived.by(() => {
    if (!move) return `Some move does win. ${outcomeMistake(position, voice)}`;
    if (judgeOutcome(position, true) === 'right') return moveMistake(position, move, voice);
    return `Before choosing a move, check that one can win. ${outcomeMistake(position, voice)}`;
  });

  function onmove(words: string): string | undefined {
    if (move) return 'You have made your move. Choose “Try again” first.';
    const read = game.readMove(start, words);
    if (!read.ok) return read.error;
    now = { ...now, given: read.value, match: null };
    return undefined;
  }

  const answer = (): Answer =>
    marked(
      now.given && `${dashed(start)}: ${move ? game.describe(start, move) : 'no move wins'}`,
      judgement === 'right',
    );
</script>

<Stateful {place} bind:now {schema} {answer}>
  {#if !now.match}
    <PileBoard
      view={{ piles, start, bundled: aid === 'bundles' ? piles.length : 0 }}
      status={move ? 'Opponent’s move' : 'Your move'}
      {game}
      message={move
        ? `You chose to ${game.describe(start, move)}.`
        : 'Play a winning move, if there is one.'}
      active={!move}
      {onmove}
    />
    <PositionAid
      {aid}
      piles={start}
      working={now.working}
      onchange={(working) => (now = { ...now, working })}
    />
  {/if}
  <div class="controls">
    <Button
      aria-pressed={now.given === NO_MOVE}
      onclick={() => (now = { ...now, given: NO_MOVE, match: null })}
    >
      No move wins
    </Button>
    <Button disabled={!now.given} onclick={() => (now = { ...now, given: null, match: null })}>
      Try again
    </Button>
    {#if drill}<Another
        question="piles {start.join(', ')}"
        onclick={() => (now = another(opening, now.position))}
      />{/if}
  </div>
  {#if judgement === 'right'}
    <Feedback tone="right">
      {move
        ? `That leaves ${dashed(piles)}, and from there your opponent cannot force a win.`
        : solutionFor(position, voice)}
    </Feedback>
  {:else if judgement === 'wrong'}
    <Feedback tone="wrong"><Words text={mistake} /></Feedback>
    <TryIt
      offer={move ? newMatch(position, { moves: [move] }) : matchToLose(position)}
      match={now.match}
      onchange={(match) => (now = { ...now, match })}
    />
  {:else if judgement}
    <Feedback>{UNJUDGED}</Feedback>
  {/if}
  {#key now.position}
    <Help {help} isOriginal={now.position === opening}>{solutionFor(position, voice)}</Help>
  {/key}
</Stateful>
