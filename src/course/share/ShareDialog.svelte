<!-- Hands a figure or a game to a room: a code for the phones, a link, an embed and a file. -->
<script lang="ts">
  import Button from '#ui/Button.svelte';
  import Copyable from '#ui/Copyable.svelte';
  import Files from './Files.svelte';
  import { codeFor, embedSnippet } from './handout.ts';
  import { addressForOthers, rootForOthers } from '#platform/publicAddress.ts';
  import type { Subject } from './subjects.ts';

  const { subject, onclose }: { subject: Subject; onclose: () => void } = $props();
  const id = $props.id();

  /** Longer text would not be typed from a wall, so it goes in a box. */
  const LONGEST_POSTER = 120;

  const { title, route, fragment, position, otherwise } = $derived(subject);
  const root = rootForOthers();
  const link = $derived(fragment === undefined ? undefined : addressForOthers(route, fragment));
  const code = $derived(root && link ? codeFor(link) : undefined);
  const poster = $derived(position && position.length <= LONGEST_POSTER ? position : undefined);

  let dialog: HTMLDialogElement | undefined;
  const close = (): void => dialog?.close();
</script>

<dialog aria-labelledby={id} {onclose} bind:this={dialog} {@attach (shown) => shown.showModal()}>
  <div class="head">
    <h2 {id}>{title}</h2>
    <Button onclick={close}>Close</Button>
  </div>
  <div class="body">
    {#if code}
      <svg
        class="code"
        viewBox="0 0 {code.side} {code.side}"
        role="img"
        aria-label="QR code of the link"
      >
        <rect width={code.side} height={code.side} fill="#fff" />
        <path d={code.path} fill="#000" shape-rendering="crispEdges" />
      </svg>
    {:else}
      <div class="stack instead">
        {#if !link}
          <p class="reason">This is too large for a link or a QR code.</p>
          <p>Save it as a file, which holds all of it.</p>
        {:else if root}
          <p class="reason">This is too large for a QR code.</p>
          <p>
            Send the link{subject.state ? ', or save it as a file. Each' : ', which'} holds all of it.
          </p>
        {:else}
          <p class="reason">No other device can open this address.</p>
          {#if !position}<p>
              {otherwise ??
                `Ask the class to find “${title}” in their own copy, or give them a file.`}
            </p>{/if}
        {/if}
        {#if poster}
          <p>In any copy of the site, type this position on the Play page:</p>
          <p class="poster">{poster}</p>
        {/if}
      </div>
    {/if}
    <div class="stack ways">
      {#if code}
        <p class="scan">Scan it to open this on a phone.</p>
      {:else if !root}
        <p>
          For a link and a QR code that phones can open, put the site on the web, or start it with
          <code class="unbroken">nim-and-hex --host</code> on their network.
        </p>
      {/if}
      {#if link}
        <Copyable name="link" label={root ? 'Link' : 'Link, for this computer only'} text={link} />
      {/if}
      {#if link && root && subject.state}
        <Copyable
          name="snippet"
          label="Embed it in a course page"
          text={embedSnippet(link, title)}
        />
        {#if root.startsWith('http:')}
          <p class="label">
            A course page on https cannot show an embed from a plain http address.
          </p>
        {/if}
      {/if}
      {#if position}<Copyable name="position" label="Position" text={position} />{/if}
      {#if !otherwise}<Files {subject} needed={!link || (!!root && !code)} onopened={close} />{/if}
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: min(100vw - 1rem, 100vh + 22rem);
    max-width: none;
    max-height: calc(100dvh - 1rem);
    padding: var(--gap);
    border: 1px solid var(--rule);
    border-radius: 16px;
    background: var(--card);
    color: var(--ink);
    font: 1rem/1.4 var(--sans);
  }
  dialog:has(.instead) {
    width: min(100vw - 1rem, 64rem);
  }
  dialog::backdrop {
    background: #1b1916b3;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
    margin-bottom: var(--gap-m);
  }
  h2 {
    flex: 1;
    font: 600 clamp(1.15rem, 2.6vw, 1.7rem) / 1.2 var(--serif);
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap) 1.5rem;
  }
  .code {
    justify-self: center;
    width: min(100%, max(16rem, 100dvh - 7.5rem));
    border-radius: var(--radius);
    forced-color-adjust: none;
  }
  .ways {
    justify-content: center;
  }
  .scan,
  .reason {
    font: 600 clamp(1.15rem, 2.4vw, 1.5rem) / 1.25 var(--serif);
  }
  .instead {
    justify-content: center;
    padding: clamp(1rem, 4vw, 2.5rem);
    border-radius: 12px;
    background: var(--wash);
    font-size: clamp(1rem, 2vw, 1.25rem);
  }
  .poster {
    color: var(--accent);
    font-size: clamp(1.8rem, 6vw, 4rem);
    font-weight: 650;
    line-height: 1.15;
    word-spacing: 0.2em;
    overflow-wrap: anywhere;
  }
  code {
    font-size: 0.88em;
  }
  @media (min-width: 46rem) {
    .body {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
  }
</style>
