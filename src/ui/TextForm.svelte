<script lang="ts">
  import { announce } from '#platform/announce.ts';

  interface Props {
    label: string;
    action: string;
    text?: string;
    placeholder?: string;
    numeric?: boolean;
    /** An error is withdrawn when this changes. */
    during?: unknown;
    /** Returns what is wrong with the text, which then stays in the box. */
    onsubmit: (text: string) => string | undefined | Promise<string | undefined>;
  }

  let {
    label,
    action,
    text = $bindable(''),
    placeholder,
    numeric,
    during,
    onsubmit,
  }: Props = $props();
  const id = $props.id();
  const moment = $derived(during);
  let error: string | undefined = $derived((void moment, undefined));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    error = await onsubmit(text);
    if (error) announce(error);
  }
</script>

<!-- With method="dialog", a form sent before its island starts does not reload the page. -->
<form method="dialog" class="live-only" onsubmit={submit}>
  <label class="label" for={id}>{label}</label>
  <div class="line">
    <input
      {id}
      class="field"
      type="text"
      inputmode={numeric ? 'numeric' : undefined}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      {placeholder}
      aria-invalid={error ? true : undefined}
      aria-describedby={error ? `${id}-error` : undefined}
      bind:value={text}
      oninput={() => (error = undefined)}
    />
    <button class="button">{action}</button>
  </div>
  {#if error}<p class="error" id="{id}-error">{error}</p>{/if}
</form>

<style>
  .line {
    display: flex;
    gap: var(--gap-s);
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
