<!-- Whether the values repeat, and how surely. -->
<script lang="ts">
  import { withCommas } from '#engine/words.ts';
  import { valuesToProve } from '#engine/sequences/period.ts';
  import { isSubtraction, largestTake } from '#engine/sequences/rule.ts';
  import { MOST_VALUES } from '#engine/sequences/sequence.ts';
  import type { Study } from './study.ts';
  import { headline } from './wording.ts';

  const { study }: { study: Study } = $props();

  const { rule, values, proved, seen } = $derived(study);
  const period = $derived(proved ?? seen);
  const needed = $derived(period ? valuesToProve(rule, period) : 0);
  const [kicker, title] = $derived(headline(study));
</script>

<div class={['statement', 'verdict', proved ? 'theorem' : 'definition']}>
  <p class="statement-name"><span class="kicker">{kicker}</span> {title}</p>
  <p>
    {#if rule.unequal}
      Nobody knows whether the values of Grundy’s game ever settle into a repeat. Some stretches
      seem to, and then break. The theorems that prove other games periodic do not apply, because of
      the rule against equal piles.
    {:else if proved && isSubtraction(rule)}
      By the periodicity theorem for subtraction games: a value depends only on the
      {withCommas(largestTake(rule))} before it, so once that many in a row repeat, all do. That needed
      the first {withCommas(needed)} values. Now a pile of 100 digits is as easy as a small one.
    {:else if proved}
      By Guy and Smith’s periodicity theorem: in an octal game, a repeat that lasts long enough
      lasts for ever. Here that needed the first {withCommas(needed)} values. Now a pile of 100 digits
      is as easy as a small one.
    {:else if seen}
      The repeat holds as far as pile {withCommas(values.length - 1)}, but it could still break. A
      proof would need it to last through the first {withCommas(needed)} values{needed > MOST_VALUES
        ? ', which is more than the explorer can find'
        : ''}.
    {:else if isSubtraction(rule)}
      Every subtraction game with finitely many amounts repeats in the end, but it can take a very
      long time to begin.
    {:else}
      More values may show one. Nobody knows whether every code of finitely many digits repeats in
      the end.
    {/if}
  </p>
</div>

<style>
  .verdict > :last-child {
    max-width: 52rem;
    font-size: 1.05rem;
  }
</style>
