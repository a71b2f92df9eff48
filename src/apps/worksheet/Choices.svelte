<script lang="ts">
  import Segmented from '#ui/Segmented.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import {
    MOST_QUESTIONS,
    MOST_VERSIONS,
    TOPIC_WORDS,
    TOPICS,
    type Order,
    type Topic,
  } from '#formats/worksheet/link.ts';

  const { order, onchange }: { order: Order; onchange: (order: Order) => void } = $props();

  let refusal = $state<string>();

  function toggle(topic: Topic, box: HTMLInputElement): void {
    const topics = TOPICS.filter((one) =>
      one === topic ? box.checked : order.topics.includes(one),
    );
    refusal = topics.length === 0 ? 'A sheet needs a topic. Choose another first.' : undefined;
    if (refusal) box.checked = true;
    else onchange({ ...order, topics, count: Math.max(order.count, topics.length) });
  }
</script>

<fieldset>
  <legend class="label">Topics</legend>
  <div class="topics">
    {#each TOPICS as topic (topic)}
      <label class="check">
        <input
          type="checkbox"
          autocomplete="off"
          checked={order.topics.includes(topic)}
          onchange={({ currentTarget }) => toggle(topic, currentTarget)}
        />
        {TOPIC_WORDS[topic].title}
      </label>
    {/each}
  </div>
  {#if refusal}<p class="error" role="alert">{refusal}</p>{/if}
</fieldset>
<Segmented
  legend="Difficulty"
  showLegend
  options={{ easy: 'Easy', medium: 'Medium', hard: 'Hard', rising: 'Rising' }}
  value={order.difficulty}
  onchange={(difficulty) => onchange({ ...order, difficulty })}
/>
<div class="controls">
  <Stepper
    label="Questions, up to {MOST_QUESTIONS}"
    value={order.count}
    least={order.topics.length}
    most={MOST_QUESTIONS}
    onchange={(count) => onchange({ ...order, count })}
  />
  <Stepper
    label="Versions, up to {MOST_VERSIONS}"
    value={order.versions}
    least={1}
    most={MOST_VERSIONS}
    onchange={(versions) => onchange({ ...order, versions })}
  />
</div>

<style>
  fieldset,
  legend {
    margin: 0;
    padding: 0;
    border: 0;
  }
  .topics {
    columns: 2 8rem;
    column-gap: var(--gap-s);
    font-size: 0.95rem;
  }
  .check {
    break-inside: avoid;
  }
  .controls {
    column-gap: var(--gap);
  }
</style>
