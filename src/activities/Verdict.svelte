<!-- A grade, and the offer to settle it on the board. -->
<script lang="ts" generics="R extends { match: Match | null }">
  import type { Match } from '#gameplay/match.ts';
  import TryIt from '#gameplay/TryIt.svelte';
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
</script>

{#if grade}
  <Feedback tone={grade.verdict === 'unknown' ? 'note' : grade.verdict} {denial}>
    {#if grade.isHtml}<Rich html={grade.text} />{:else}<Words text={grade.text} />{/if}
  </Feedback>
  {#if grade.game}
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
