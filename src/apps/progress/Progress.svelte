<script lang="ts">
  import Button from '#ui/Button.svelte';
  import { liveProgress } from '#progress/live.svelte.ts';
  import Notices from '#progress/Notices.svelte';
  import { standingIn, type Syllabus } from '#progress/standing.ts';
  import Clear from './Clear.svelte';
  import { longDate } from './rows.ts';
  import Files from './Files.svelte';
  import SetAside from './SetAside.svelte';
  import Summary from './Summary.svelte';

  const { lessons, prompts }: { lessons: Syllabus[]; prompts: Record<string, string> } = $props();
  const id = $props.id();

  const live = liveProgress();
  const progress = $derived(live.value);
  const begun = $derived(
    lessons.filter((lesson) => progress && standingIn(lesson, progress).at > 0),
  );

  /** Not stored, so that it is not left behind on a shared computer. */
  let name = $state('');
  /** The slug of the one lesson to hand in, or nothing for all of them. */
  let chosen = $state('');
</script>

<div class="layout">
  <div class="opening">
    <h1>
      <span class="live-only">Your progress</span><span class="paper-only">Progress summary</span>
    </h1>
    <p class="lead live-only">Your answers are kept in this browser, and are sent nowhere.</p>
    <Notices />
    <SetAside />
    {#if progress}
      <p class="paper-only signature">
        <span>Name: <b>{name}</b></span>
        <span>{longDate(Date.now())}</span>
      </p>
    {/if}
  </div>

  <div class="card stack live-only">
    <section class="stack" aria-labelledby="{id}-hand">
      <h2 id="{id}-hand">Hand it in</h2>
      <div class="fields">
        <label>
          <span class="label">Your name</span>
          <input class="field" type="text" autocomplete="off" maxlength="100" bind:value={name} />
        </label>
        <label>
          <span class="label">Lessons</span>
          <select class="field" onchange={({ currentTarget }) => (chosen = currentTarget.value)}>
            <option value="">All</option>
            {#each begun as lesson (lesson.slug)}
              <option value={lesson.slug}>{lesson.number}. {lesson.title}</option>
            {/each}
          </select>
        </label>
      </div>
      <div class="controls"><Button primary onclick={() => print()}>Print the summary</Button></div>
    </section>
    <Files />
    <Clear oncleared={() => (name = '')} />
  </div>

  {#if progress}<Summary {lessons} {prompts} {progress} {chosen} />{/if}
</div>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    padding-top: clamp(1.25rem, 5vw, 3rem);
  }
  .lead {
    margin-top: var(--gap-m);
    color: var(--ink-soft);
    font-size: clamp(1.2rem, 1rem + 0.8vw, 1.5rem);
    font-style: italic;
    line-height: 1.4;
  }
  .card {
    gap: var(--gap);
    padding-top: var(--gap);
  }
  .card :global(h2) {
    font: 600 1.25rem var(--serif);
  }
  .card :global(section + section) {
    padding-top: var(--gap);
    border-top: 1px solid var(--rule);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    gap: var(--gap-s);
  }
  .field {
    width: 100%;
  }
  @media screen and (min-width: 62rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 24rem;
      grid-template-rows: auto 1fr;
      column-gap: var(--gap-l);
    }
    .card {
      grid-area: 1 / 2 / 3;
      align-self: start;
    }
  }
  @media print {
    .layout {
      display: block;
      padding-top: 0;
    }
    h1 {
      font-size: 2rem;
    }
    .signature {
      display: flex;
      justify-content: space-between;
      margin-top: var(--gap);
      border-bottom: 1px solid var(--edge);
    }
  }
</style>
