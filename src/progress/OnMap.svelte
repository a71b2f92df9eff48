<!-- Under a lesson's name on the course map: its length, and how far the student has got. -->
<script lang="ts">
  import { address, routes } from '#platform/address.ts';
  import { liveProgress } from './live.svelte.ts';
  import Marks from './Marks.svelte';
  import { standingIn, type Syllabus } from './standing.ts';

  const { lesson, minutes }: { lesson: Syllabus; minutes: number } = $props();

  const progress = liveProgress();
  const standing = $derived(progress.value && standingIn(lesson, progress.value));
</script>

<p class="label">About {minutes} minutes</p>
{#if standing?.at}
  <p class="label standing"><Marks {standing} /></p>
  {#if standing.step}
    <p class="label">
      <a href={address(routes.lesson(lesson.slug), standing.step.id)}>
        Carry on from “{standing.step.title}”
      </a>
    </p>
  {/if}
{/if}

<style>
  .standing {
    margin-top: 0.3rem;
  }
  a {
    display: inline-block;
    padding-block: 0.15rem;
  }
</style>
