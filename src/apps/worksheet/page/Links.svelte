<script lang="ts">
  import Copyable from '#ui/Copyable.svelte';
  import { withSharing } from '#course/share/loadShare.ts';
  import { addressForOthers, rootForOthers } from '#platform/publicAddress.ts';
  import { routes } from '#platform/address.ts';
  import Button from '#ui/Button.svelte';
  import { writeSheetLink } from '#formats/worksheet/link.ts';
  import type { Order } from '#formats/worksheet/order.ts';

  const { order }: { order: Order } = $props();

  const route = routes.worksheet;
  const fragment = $derived(writeSheetLink({ order, withKey: false }));
  const share = (): void =>
    withSharing(({ openShare }) => openShare({ title: 'Worksheet', route, fragment }));
</script>

<Copyable
  name="student’s link"
  label="Student’s link: the questions alone"
  text={addressForOthers(route, fragment)}
/>
{#if rootForOthers()}
  <Button onclick={share}>Show its QR code</Button>
{:else}
  <p class="label">
    No other device can open this address. For phones, put the site on the web, or start it with
    <code class="unbroken">nim-and-hex --host</code>.
  </p>
{/if}
<Copyable
  name="teacher’s link"
  label="Teacher’s link: with the key"
  text={addressForOthers(route, writeSheetLink({ order, withKey: true }))}
/>
<p class="label">
  A link always gives the same sheet. The key is hidden from students, not secret: anyone who edits
  the link can see it. For a test, hand out paper.
</p>
