<!-- The page for game records. A record's tree grows in place, so each change makes a new `record`. -->
<script lang="ts">
  import { announce } from '#platform/announce.ts';
  import { BOARD, refocus } from '#ui/focus.ts';
  import Workbench from '#ui/Workbench.svelte';
  import { describeRecord } from '#games/hex/records/describe.ts';
  import { newNode, withMove, type HexRecord, type RecordMove, type RecordNode } from '#games/hex/records/tree.ts';
  import Opener from './Opener.svelte';
  import Outlets from './Outlets.svelte';
  import Viewer from './Viewer.svelte';

  const BLANK: HexRecord = { size: { columns: 11, rows: 11 }, root: newNode() };

  let record = $state.raw(BLANK);
  let node = $state.raw(BLANK.root);
  /** The moves played here since the record was opened or saved. */
  let unsaved = $state.raw<RecordNode[]>([]);
  /** How many more games came in the same file. */
  let otherGames = $state(0);
  let table = $state<HTMLElement>();

  function open(opened: HexRecord, others: number): boolean {
    const isSafe = unsaved.length === 0 || opened.root === record.root;
    if (!isSafe && !confirm('The moves that you added are not saved. Open another game?')) {
      return false;
    }
    if (opened.root !== record.root) unsaved = [];
    record = opened;
    otherGames = others;
    node = opened.shown ?? opened.root;
    announce(`Opened: ${describeRecord(opened)}.`);
    void refocus(table, '[type="range"]:enabled', BOARD);
    return true;
  }

  function play(move: RecordMove): RecordNode {
    const known = node.children.length;
    const child = withMove(node, move);
    if (node.children.length > known) unsaved = [...unsaved, child];
    record = { ...record };
    return child;
  }

  function takeBack(): RecordNode {
    const [taken, parent = node] = [node, node.parent];
    parent.children = parent.children.filter((child) => child !== taken);
    unsaved = unsaved.filter((added) => added !== taken);
    record = { ...record };
    return parent;
  }
</script>

<svelte:window onbeforeunload={(event) => unsaved.length > 0 && event.preventDefault()} />

<Workbench label="The game" bind:table>
  {#snippet first()}<Opener onopen={open} />{/snippet}
  <Viewer
    {record}
    bind:node
    onplay={play}
    ontakeback={unsaved.includes(node) && node.children.length === 0 ? takeBack : undefined}
  />
  {#snippet side()}<Outlets {record} {node} {otherGames} onsave={() => (unsaved = [])} />{/snippet}
</Workbench>
