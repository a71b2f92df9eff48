<!-- A grade, and the offer to settle it on the board. -->
<script lang="ts" generics="R extends { match: Match | null }">
  import type { Match } from '#gameplay/match.ts';
  import type TryItComponent from '#gameplay/TryIt.svelte';
  import { COULD_NOT_LOAD } from '#games/onPage.ts';
  import Feedback from '#ui/Feedback.svelte';
  import Rich from '#ui/Rich.svelte';
  import Words from '#ui/Words.svelte';
  import type { Grade } from './activity.ts';

  interface Props {
    grade: Grade | undefined;
    now: R;
    /** Says what the game will show. */
    invitation?: string;
    denial?: string | undefined;
    label?: string | undefined;
    praise?: string | undefined;
  }

  let { grade, now = $bindable(), invitation, denial, label, praise }: Props = $props();

  // Most readers never need it, and it brings in all that plays a game. Null where it failed.
  let TryIt = $state.raw<typeof TryItComponent | null>();
  $effect(() => {
    if (!grade?.game) return;
    import('#gameplay/TryIt.svelte').then(
      (loaded) => (TryIt = loaded.default),
      () => (TryIt = null),
    );
  });
</script>

{#if grade}
  <Feedback tone={grade.verdict === 'unknown' ? 'note' : grade.verdict} {denial}>
    {#if grade.isHtml}<Rich html={grade.text} />{:else}<Words text={grade.text} />{/if}
  </Feedback>
  {#if TryIt === null}
    <p class="error">{COULD_NOT_LOAD}</p>
  {:else if grade.game && TryIt}
    {#if invitation}<p class="label">{invitation}</p>{/if}
    <TryIt
      offer={grade.game}
      match={now.match}
      onchange={(match) => (now = { ...now, match })}
      {label}
      praise={now.match?.position === grade.game.position ? praise : undefined}
    />
  {/if}
{/if}
