<!-- The help beside a question, for a game whose folder has an Aid.svelte. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { Position } from '#engine/game.ts';
  import { wordOf } from '#games/definition.ts';
  import type { PositionResponse } from './positions.ts';

  interface Props {
    position: Position;
    aid: string;
    now: PositionResponse;
  }

  let { position, aid, now = $bindable() }: Props = $props();

  const AIDS = import.meta.glob<Component<Record<string, unknown>>>('../games/*/Aid.svelte', {
    import: 'default',
    eager: true,
  });
  const Aid = $derived(AIDS[`../games/${wordOf(position.game)}/Aid.svelte`]);
  const onchange = (working: number[]): void => void (now = { ...now, working });
</script>

{#if Aid}<Aid {position} {aid} rows={now.working} {onchange} />{/if}
