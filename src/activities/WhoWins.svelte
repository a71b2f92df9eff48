<script lang="ts">
  import PilePicture from '#games/common/PilePicture.svelte';
  import Stateful from '#figures/Stateful.svelte';
  import { dashed } from '#games/common/piles.ts';
  import { outcomeMistake } from '#games/nim/mistakes.ts';
  import { pilePosition } from '#games/nim/capacity.ts';
  import type { Answer } from '#formats/progress/records.ts';
  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Words from '#ui/Words.svelte';
  import Another from './Another.svelte';
  import { marked } from './answer.ts';
  import Help from './Help.svelte';
  import { judgeOutcome, UNJUDGED } from './judge.ts';
  import PositionAid from './PositionAid.svelte';
  import { another, asked, questionSchema, type QuestionProps } from './question.ts';
  import { matchToLose } from './seats.ts';
  import { solutionFor } from './solutions.ts';
  import TryIt from '#gameplay/TryIt.svelte';

  const { place, help, opening, voice, aid, drill }: QuestionProps = $props();

  const ANSWERS = { win: 'I would go first', loss: 'I would go second' };
  const schema = questionSchema((given) => Object.hasOwn(ANSWERS, given));
  let now = $derived(asked(opening));

  const position = $derived(pilePosition(now.position));
  const piles = $derived(position.state);
  const judgement = $derived(now.given && judgeOutcome(position, now.given === 'win'));

  const answer = (): Answer =>
    marked(
      now.given && `${dashed(piles)}: ${ANSWERS[now.given as 'win' | 'loss']}`,
      judgement === 'right',
    );
</script>

<Stateful {place} bind:now {schema} {answer}>
  {#if !now.match}
    <PilePicture
      view={{ piles, bundled: aid === 'bundles' ? piles.length : 0 }}
      status="Who wins?"
      goal={position.game.goal}
    />
    <PositionAid
      {aid}
      {piles}
      working={now.working}
      onchange={(working) => (now = { ...now, working })}
    />
  {/if}
  <div class="controls">
    {#each Object.entries(ANSWERS) as [given, words] (given)}
      <Button
        aria-pressed={given === now.given}
        onclick={() => (now = { ...now, given, match: null })}
      >
        {words}
      </Button>
    {/each}
    {#if drill}<Another
        question="piles {piles.join(', ')}"
        onclick={() => (now = another(opening, now.position))}
      />{/if}
  </div>
  {#if judgement === 'right'}
    <Feedback tone="right"><Words text={solutionFor(position, voice)} /></Feedback>
  {:else if judgement === 'wrong'}
    <Feedback tone="wrong">{outcomeMistake(position, voice)}</Feedback>
    <TryIt
      offer={matchToLose(position)}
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
