<!-- Saves the subject as a file, and opens one that was saved. -->
<script lang="ts">
  import { download } from '#platform/files.ts';
  import { address } from '#platform/address.ts';
  import FileButton from '#ui/FileButton.svelte';
  import Button from '#ui/Button.svelte';
  import { readStateFile, writeStateFile } from '#formats/stateFile.ts';
  import { fragmentFor, type Subject } from './subjects.ts';

  interface Props {
    subject: Subject;
    /** Whether a file is the only way that is left. */
    needed: boolean;
    onopened: () => void;
  }

  const { subject, needed, onopened }: Props = $props();

  let fault = $state.raw<{ words: string; page?: string }>();

  function save(): void {
    const { route, state } = subject;
    const name = `nim-and-hex-${route.split('/').at(-2)}.json`;
    download(name, writeStateFile(route, state), 'application/json');
  }

  async function open(file: File): Promise<typeof fault> {
    const read = await readStateFile(file);
    if (!read.ok) return { words: read.error };
    const { route, state } = read.value;
    if (route === subject.route && subject.adopt) {
      const words = await subject.adopt(state);
      return words ? { words } : undefined;
    }
    const fragment = fragmentFor(route, state);
    if (!fragment.ok) return { words: fragment.error };
    if (fragment.value === undefined) {
      return { words: 'It is too large to take to another page.', page: address(route) };
    }
    location.assign(address(route, fragment.value));
    return undefined;
  }

  async function onfile(file: File): Promise<void> {
    fault = await open(file);
    if (!fault) onopened();
  }
</script>

<div>
  <div class="controls">
    {#if subject.state}<Button primary={needed} onclick={save}>Save as a file</Button>{/if}
    <FileButton {onfile}>Open a file</FileButton>
  </div>
  <div role="alert">
    {#if fault}
      <p class="error">
        That file was not opened. {fault.words}
        {#if fault.page}<a href={fault.page}>Open it from its own page.</a>{/if}
      </p>
    {/if}
  </div>
</div>
