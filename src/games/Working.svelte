<!-- The calculation behind a game's formula, for a game whose folder has one to draw. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { Position } from '#engine/game.ts';
  import { wordOf } from './definition.ts';

  const { position }: { position: Position } = $props();

  const WORKINGS = import.meta.glob<Component<{ position: Position }>>('./*/Working.svelte', {
    import: 'default',
    eager: true,
  });
  const Own = $derived(WORKINGS[`./${wordOf(position.game)}/Working.svelte`]);
</script>

{#if Own}<Own {position} />{/if}
