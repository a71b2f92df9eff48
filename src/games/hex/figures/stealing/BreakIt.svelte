<script lang="ts">
  import * as v from 'valibot';
  import StillBoard from '#games/StillBoard.svelte';
  import TryIt from '#gameplay/TryIt.svelte';
  import { wholeNumber } from '#gameplay/match.ts';
  import { unwrap } from '#engine/result.ts';
  import { COULD_NOT_LOAD, loadGames, readPosition } from '#games/onPage.ts';
  import type { Place } from '#authoring/place.ts';
  import { maybeMatch, numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';

  import Button from '#ui/Button.svelte';
  import Feedback from '#ui/Feedback.svelte';
  import Segmented from '#ui/Segmented.svelte';
  import type { Breakage, Scene } from './breakages.ts';
  import { FACTS } from './narration.ts';
  import PairBoards from './PairBoards.svelte';

  const { place, cases }: { place: Place; cases: Breakage[] } = $props();

  const schema = $derived(
    v.object({
      chosen: numberBetween(0, cases.length - 1),
      step: wholeNumber,
      match: maybeMatch,
      guess: v.optional(v.picklist(Object.values(FACTS))),
    }),
  );
  let now: v.InferOutput<typeof schema> = $state.raw({ chosen: 0, step: 0, match: null });

  const { scenes, fails, game } = $derived(cases[now.chosen] as Breakage);
  const step = $derived(Math.min(now.step, scenes.length - 1));
  const scene = $derived(scenes[step] as Scene);
  const isLast = $derived(step === scenes.length - 1);
  const shown = $derived(Object.entries('positions' in scene ? scene.positions : {}));

  // A change's game is fetched only when it is chosen. The first change needs none.
  let fetched = $state.raw<Record<number, boolean>>({ 0: true });
  const isLoaded = $derived(fetched[now.chosen]);
  $effect(() => {
    const { chosen } = now;
    const note = (hasCome: boolean): void => void (fetched = { ...fetched, [chosen]: hasCome });
    loadGames(game?.position ?? '').then(
      () => note(true),
      () => note(false),
    );
  });

  const goTo = (target: number): void =>
    void (now = { chosen: now.chosen, step: target, match: null });
</script>

<Stateful {place} bind:now {schema}>
  <div class="controls">
    <Segmented
      legend="What to change"
      options={Object.fromEntries(cases.map(({ name }, index) => [index, name]))}
      value={String(now.chosen)}
      onchange={(chosen) => (now = { chosen: Number(chosen), step: 0, match: null })}
    />
  </div>
  <div class="controls">
    <Button disabled={step === 0} onclick={() => goTo(step - 1)}>Back</Button>
    <Button primary disabled={isLast} onclick={() => goTo(step + 1)}>Next</Button>
  </div>
  {#if !now.match}
    <div class="commentary">
      <Feedback fromStart>
        {scene.text}
        {#if isLast}<b>Which fact has failed?</b>{/if}
      </Feedback>
    </div>
    {#if 'views' in scene}
      <div class="small"><PairBoards views={scene.views} scored={false} /></div>
    {:else if isLoaded}
      <div>
        {#each shown as [status, text] (status)}
          {const position = $derived(unwrap(readPosition(text)))}
          <StillBoard {position} {status} />
        {/each}
      </div>
    {/if}
  {/if}
  {#if isLast}
    <div class="options live-only">
      {#each Object.values(FACTS) as guess (guess)}
        <button
          type="button"
          class="option"
          aria-pressed={guess === now.guess}
          onclick={() => (now = { ...now, guess })}
        >
          {guess}
        </button>
      {/each}
    </div>
    {#if now.guess}
      <Feedback tone={now.guess === fails ? 'right' : 'wrong'}>
        The step that fails is “{fails}”.
      </Feedback>
    {/if}
  {/if}
  {#if isLoaded === false}<p class="error">{COULD_NOT_LOAD}</p>{/if}
  {#if isLast && game && isLoaded}
    <TryIt
      offer={game}
      match={now.match}
      onchange={(match) => (now = { ...now, match })}
      label="Try to win it"
    />
  {/if}
  <ul class="paper-only">
    {#each cases as { name, scenes: all, fails: failing } (name)}
      <li><b>{name}.</b> {all.at(-1)?.text} The step that fails: “{failing}”</li>
    {/each}
  </ul>
</Stateful>

<style>
  .small :global(.pair) {
    --tallest: clamp(8.5rem, 50svh - 13rem, 11rem);
  }
  @container (max-width: 24rem) {
    .small :global(.between) {
      display: none;
    }
  }
</style>
