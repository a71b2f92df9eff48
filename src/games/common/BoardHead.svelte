<script lang="ts">
  import { isInSum } from './board.ts';

  interface Props {
    status: string;
    goal: string;
    /** What a move is. */
    rule?: string | undefined;
  }

  const { status, goal, rule }: Props = $props();
  const isPart = isInSum();
</script>

{#if !isPart}
  <div class="board-head">
    <strong class="status" data-status={status}>{status}</strong>
    <span class="goal">{goal}</span>
  </div>
{/if}
{#if rule}<p class="label rule">{rule}</p>{/if}

<style>
  .board-head {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--gap-s);
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--rule);
  }
  .status {
    flex-shrink: 0;
    max-width: 70%;
    font-size: 1.05rem;
    font-weight: 650;
  }
  [data-status$='!'] {
    color: var(--right);
  }
  .goal {
    color: var(--ink-soft);
    font-size: var(--small);
    text-align: right;
  }
  .rule {
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .board-head + .rule {
    padding-top: 0.4rem;
  }
</style>
