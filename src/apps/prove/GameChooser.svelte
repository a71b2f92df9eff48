<!-- The game, its number of piles, and what the rule is to be about. -->
<script lang="ts">
  import type { Lettered, Question } from '#engine/prover/conjecture.ts';
  import type { About } from '#engine/prover/formula.ts';
  import { unwrap } from '#engine/result.ts';
  import { wordOf } from '#games/definition.ts';
  import { provables, readLettered } from '#games/lettered.ts';
  import { canHaveMorePiles } from '#proving/naming.ts';
  import Select from '#ui/Select.svelte';
  import Stepper from '#ui/Stepper.svelte';
  import TextForm from '#ui/TextForm.svelte';

  interface Props {
    lettered: Lettered;
    about: About;
    onchange: (choice: Omit<Question, 'rule'>) => void;
  }

  const { lettered, about, onchange }: Props = $props();

  const LETTERS = [...'abcdefgh'];
  const GAMES = Object.fromEntries(
    provables.map(({ definition: { word, title } }) => [word, title]),
  );

  const { game, letters } = $derived(lettered);
  const provableOf = (word: string): (typeof provables)[number] | undefined =>
    provables.find(({ definition }) => definition.word === word);
  /** "subtraction:1,3,4", from any notation of that game. */
  const headOf = (notation: string): string => notation.split(' ')[0] as string;
  const head = $derived(headOf(game.name));
  const aim = $derived(game.isMisere ? 'misere' : about);
  const aims = $derived({
    losing: 'Who loses',
    ...(readLettered(`${head} misere ${letters.join(' ')}`).ok && {
      misere: 'Who loses, in misère play',
    }),
    value: 'The Grundy value',
  } as Record<typeof aim, string>);
  const settings = $derived(
    provableOf(wordOf(game))?.definition.settings?.(unwrap(lettered.at(letters.map(() => 0n)))) ??
      [],
  );

  function choose(changes: { head?: string; aim?: typeof aim; letters?: readonly string[] }): void {
    const next = { head, aim, letters, ...changes };
    const [plain, misere] = ['', ' misere'].map((rule) =>
      readLettered(`${next.head}${rule} ${next.letters.join(' ')}`),
    );
    const chosen = next.aim === 'misere' && misere?.ok ? misere : plain;
    if (chosen?.ok)
      onchange({
        position: chosen.value.notation,
        about: next.aim === 'value' ? 'value' : 'losing',
      });
  }

  function chooseGame(word: string): void {
    const example = unwrap(readLettered(provableOf(word)?.example ?? word));
    choose({ head: headOf(example.notation), letters: example.letters });
  }
</script>

<div class="controls">
  <Select label="Game" options={GAMES} value={wordOf(game)} onchange={chooseGame} />
  {#if canHaveMorePiles(lettered)}
    <Stepper
      label="Piles"
      value={letters.length}
      least={1}
      most={Math.max(LETTERS.length, letters.length)}
      onchange={(piles) => choose({ letters: piles > 1 ? LETTERS.slice(0, piles) : ['n'] })}
    />
  {/if}
  <Select label="A rule for" options={aims} value={aim} onchange={(to) => choose({ aim: to })} />
</div>
{#if settings.length > 0}
  <div class="controls">
    {#each settings as setting (setting.label)}
      {#if setting.kind === 'number'}
        <Stepper {...setting} onchange={(to) => choose({ head: headOf(setting.set(to)) })} />
      {:else if setting.kind === 'choice'}
        <Select {...setting} onchange={(to) => choose({ head: headOf(setting.set(to)) })} />
      {:else if setting.kind === 'text'}
        <TextForm
          label={setting.label}
          action="Set"
          text={setting.value}
          onsubmit={(typed) => {
            const set = setting.set(typed);
            if (set.ok) choose({ head: headOf(set.value) });
            return set.ok ? undefined : set.error;
          }}
        />
      {/if}
    {/each}
  </div>
{/if}

<style>
  .controls > :global(:is(.select, form)) {
    flex: 1 1 9rem;
    min-width: 0;
  }
  .controls :global(select) {
    width: 100%;
    min-width: 0;
  }
</style>
