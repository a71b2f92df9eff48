<!-- The home page's first button: lesson 1, or for a returning student the place last reached. -->
<script lang="ts">
  import { address, routes } from '#platform/address.ts';
  import { liveProgress } from '#progress/live.svelte.ts';
  import { standingIn, type Syllabus } from '#progress/standing.ts';

  const { course }: { course: Syllabus[] } = $props();

  const progress = liveProgress();
  const latest = $derived.by(() => {
    const { value } = progress;
    const standings = value ? course.map((one) => ({ ...one, ...standingIn(one, value) })) : [];
    return standings.filter(({ at }) => at > 0).sort((one, other) => other.at - one.at)[0];
  });
  const slug = $derived((latest ?? course[0])?.slug ?? '');
</script>

<div class="ways">
  <a
    class="button primary"
    href={address(routes.lesson(slug), latest?.step?.id)}
    aria-describedby="way-in"
  >
    {latest ? 'Carry on' : 'Begin lesson 1'}
  </a>
  <a class="button" href={address(routes.teach)}>Teach it to a class</a>
  <p class="label" id="way-in">
    {latest
      ? `${latest.name}: ${latest.step?.title ?? latest.title}`
      : 'A free course, from arithmetic. No account needed.'}
  </p>
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem var(--gap-s);
    width: min(100%, 23rem);
  }
  .button {
    min-height: 2.75rem;
    padding-inline: 0.3rem;
    font-size: clamp(1rem, 4.4vw, 1.1rem);
    text-align: center;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
