<!-- The help beside a question, for a game whose folder has an Aid.svelte. -->
<script lang="ts">
  import type { Position } from '#engine/game.ts';
  import { aidOf } from '#games/onPage.ts';
  import type { PositionResponse } from './positions.ts';

  interface Props {
    position: Position;
    aid: string;
    now: PositionResponse;
  }

  let { position, aid, now = $bindable() }: Props = $props();

  const Aid = $derived(aidOf(position));
  const onchange = (working: number[]): void => void (now = { ...now, working });
</script>

{#if Aid}<Aid {position} {aid} rows={now.working} {onchange} />{/if}
