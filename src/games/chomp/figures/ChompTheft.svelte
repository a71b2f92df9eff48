<!-- Whatever answers the corner bite could have been the first bite. -->
<script lang="ts">
  import * as v from 'valibot';
  import ChompBar from '../ChompBar.svelte';
  import { announce } from '#platform/announce.ts';
  import { unwrap } from '#engine/result.ts';
  import type { Place } from '#authoring/place.ts';
  import { numberBetween } from '#figures/schemas.ts';
  import Stateful from '#figures/Stateful.svelte';
  import { chomp, type ChompState } from '../rules.ts';
  import Feedback from '#ui/Feedback.svelte';
  import Stepper from '#ui/Stepper.svelte';

  const { place }: { place: Place } = $props();

  const [LEAST, MOST] = [2, 6];
  const barOf = (columns: number, rows: number): ChompState => Array<number>(rows).fill(columns);
  const withoutCorner = (bar: ChompState): ChompState => bar.with(-1, (bar[0] as number) - 1);

  const schema = v.pipe(
    v.object({
      columns: numberBetween(LEAST, MOST),
      rows: numberBetween(LEAST, MOST),
      reply: v.optional(v.string()),
    }),
    v.check(
      ({ columns, rows, reply }) =>
        !reply || chomp.play(withoutCorner(barOf(columns, rows)), reply).ok,
    ),
  );
  let now: v.InferOutput<typeof schema> = $state.raw({ columns: 5, rows: 3 });

  const { columns, rows, reply } = $derived(now);
  const whole = $derived(barOf(columns, rows));
  const bitten = (bar: ChompState): ChompState => (reply ? unwrap(chomp.play(bar, reply)) : bar);
  const [answered, stolen] = $derived([bitten(withoutCorner(whole)), bitten(whole)]);

  function onpick(square: string): void {
    const played = chomp.play(withoutCorner(whole), square);
    if (played.ok) now = { ...now, reply: square };
    else announce(played.error);
  }
</script>

<Stateful {place} positions={[`chomp ${answered.join(' ')}`]} bind:now {schema}>
  <div class="bars">
    <div>
      <p class="label">The corner, then {reply ?? 'a reply'}</p>
      <ChompBar rows={answered} {whole} label="After the corner bite. Choose the reply" {onpick} />
    </div>
    <div>
      <p class="label">{reply ? `Just ${reply}` : 'The whole bar'}</p>
      <ChompBar rows={stolen} {whole} label="With the reply as the first bite" />
    </div>
  </div>
  <div class="commentary">
    <Feedback fromStart>
      {#if reply}
        The two bars are {answered.join() === stolen.join() ? 'the same' : 'different'}: biting {reply}
        takes the corner anyway. So the starter could have left this position.
      {:else}
        The starter has bitten off the bottom right corner. Choose any reply on that bar.
      {/if}
    </Feedback>
  </div>
  <div class="controls settings">
    <Stepper
      label="Columns"
      value={columns}
      least={LEAST}
      most={MOST}
      onchange={(value) => (now = { columns: value, rows })}
    />
    <Stepper
      label="Rows"
      value={rows}
      least={LEAST}
      most={MOST}
      onchange={(value) => (now = { columns, rows: value })}
    />
  </div>
</Stateful>

<style>
  .bars {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--gap);
    text-align: center;
  }
</style>
