<!-- Every board takes a typed move. Where the box would be clutter, it appears only with the focus. -->
<script lang="ts">
  import TextForm from '#ui/TextForm.svelte';

  interface Props {
    shown: boolean;
    example: string;
    /** The position, since a refusal holds only while that lasts. */
    during: unknown;
    onmove: (text: string) => string | undefined;
  }

  const { shown, example, during, onmove }: Props = $props();
  let text = $state('');

  function onsubmit(typed: string): string | undefined {
    if (!typed.trim()) return `Type a move, such as “${example}”.`;
    const refusal = onmove(typed);
    if (!refusal) text = '';
    return refusal;
  }
</script>

<div class={{ tucked: !shown }}>
  <TextForm label="Type a move" action="Play" placeholder={example} bind:text {during} {onsubmit} />
</div>

<style>
  .tucked {
    position: absolute;
    inset: auto 0 0;
    padding-bottom: 0.3rem;
    background: var(--card);
  }
  .tucked:not(:focus-within) {
    clip-path: inset(50%);
  }
</style>
