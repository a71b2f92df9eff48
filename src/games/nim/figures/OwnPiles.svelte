<script lang="ts" module>
  import * as v from 'valibot';
  import { fitPiles, pilePosition, type Capacity } from '../capacity.ts';
  import { parseNim } from '../rules.ts';

  export function notationFitting(capacity?: Capacity): v.GenericSchema<string> {
    return v.pipe(
      v.string(),
      v.check((text) => fitPiles(parseNim(text), capacity).ok),
    );
  }
</script>

<script lang="ts">
  import OwnPosition from '#figures/OwnPosition.svelte';
  import { readPosition } from '#games/onPage.ts';

  interface Props {
    position: string;
    capacity: Capacity;
    onchange: (position: string) => void;
  }

  const { position, capacity, onchange }: Props = $props();

  function admit(notation: string): string | undefined {
    const fitted = fitPiles(readPosition(notation), capacity);
    return fitted.ok ? void onchange(notation) : fitted.error;
  }
</script>

<OwnPosition current={pilePosition(position)} onchange={admit} />
