<!-- Where a rule is typed or built. A slip is underlined by a copy of the text behind the box. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { LONGEST_RULE } from '#engine/limits.ts';
  import type { Slip } from '#engine/prover/parse.ts';
  import type { Result } from '#engine/result.ts';
  import { announce } from '#platform/announce.ts';
  import Keypad from './Keypad.svelte';

  interface Props {
    /** The sentence that the rule completes. */
    label: string;
    letters: readonly string[];
    hasNimSum?: boolean;
    /** Whether the buttons are folded away. Without it they are always there. */
    isTucked?: boolean | undefined;
    placeholder?: string;
    text: string;
    /** What the text was read as, once it has been. */
    read: Result<unknown> | Slip | undefined;
    onchange: (text: string) => void;
    onsubmit: () => void;
    /** Stands under the box, and describes it. */
    children: Snippet;
  }

  let {
    label,
    letters,
    hasNimSum = true,
    isTucked = $bindable(),
    placeholder,
    text,
    read,
    onchange,
    onsubmit,
    children,
  }: Props = $props();
  const id = $props.id();

  let box: HTMLTextAreaElement;
  const slip = $derived(read && 'from' in read ? read : undefined);

  async function edit(change: (before: string, hasSelection: boolean) => string): Promise<void> {
    const { selectionStart: from, selectionEnd: to } = box;
    const head = change(text.slice(0, from), from < to)
      .replace(/ {2}$/, ' ')
      .trimStart();
    const next = head + text.slice(to);
    if (next.length > LONGEST_RULE) return;
    onchange(next);
    announce(next || 'Empty.');
    await tick();
    box.setSelectionRange(head.length, head.length);
  }

  const add = (piece: string): unknown =>
    edit((before) => (piece.startsWith(' ') ? before.trimEnd() : before) + piece);

  /** Takes back what one button adds. */
  const rubOut = (): unknown =>
    edit((before, hasSelection) =>
      hasSelection ? before : before.replace(/((odd|even|min|max)\(|mod|and|x?or|not|\S) *$/, ''),
    );

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    onsubmit();
  }
</script>

<div class="live-only">
  <label for={id}>{label}</label>
  <div class="box">
    <div class="field" aria-hidden="true">
      {text.slice(0, slip?.from)}{#if slip}<u>
          {text.slice(slip.from, slip.to) || '\u00a0\u00a0'}
        </u>{text.slice(slip.to)}{/if}&ZeroWidthSpace;
    </div>
    <textarea
      {id}
      class="field"
      rows="1"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      maxlength={LONGEST_RULE}
      {placeholder}
      aria-invalid={slip ? true : undefined}
      aria-describedby="{id}-under"
      value={text}
      bind:this={box}
      oninput={() => onchange(box.value.replaceAll('\n', ' '))}
      {onkeydown}></textarea>
  </div>
  <div id="{id}-under">{@render children()}</div>
  {#if isTucked !== undefined}
    <button
      type="button"
      class="as-link"
      aria-expanded={!isTucked}
      onclick={() => (isTucked = !isTucked)}
    >
      Build it from buttons
    </button>
  {/if}
  <div hidden={isTucked}>
    <Keypad {letters} {hasNimSum} onpiece={add} onrubout={rubOut} />
  </div>
</div>

<style>
  label {
    font: 1.15rem/1.7 var(--serif);
  }
  .box {
    position: relative;
  }
  .field {
    padding-block: 0.55rem;
    font-size: 1.2rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  div.field {
    color: transparent;
  }
  textarea.field {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    overflow: hidden;
    resize: none;
  }
  .as-link {
    padding-block: 0.3rem;
  }
  u {
    background: var(--going);
    text-decoration-style: wavy;
    text-decoration-color: var(--accent);
    text-decoration-thickness: 1.5px;
    text-decoration-skip-ink: none;
    text-underline-offset: 0.2em;
  }
</style>
