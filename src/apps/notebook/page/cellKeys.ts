// The keys of a cell that has the focus itself, as in Jupyter's command mode.
import type { Kind } from '#formats/notebook/notebook.ts';
import { thenOf, type Actions } from './actions.svelte.ts';
import type { LiveCell } from './sheet.svelte.ts';

export const KEYS = {
  'Shift+Enter': 'Run the cell, and go to the next',
  'Ctrl+Enter': 'Run it, and stay',
  'Alt+Enter': 'Run it, and add a cell',
  Escape: 'Leave the field, for the keys below',
  Enter: 'Edit the cell',
  '↑ ↓': 'Choose a cell. With Alt, move it',
  'A, B': 'Add code above or below',
  'T, P': 'Add text or a position below',
  'D D, Z': 'Delete the cell, and undo that',
};

const ADDED_BELOW: Record<string, Kind> = { b: 'code', t: 'text', p: 'position' };

export function cellKeys(actions: Actions, cell: LiveCell): (event: KeyboardEvent) => void {
  let before = '';

  function command({ key: typed, altKey, ctrlKey, metaKey, repeat }: KeyboardEvent): boolean {
    const key = typed.toLowerCase();
    const isSecondD = key === 'd' && before === 'd' && !repeat;
    before = isSecondD ? '' : key;
    const number = actions.numberOf(cell);
    const step = ({ arrowup: -1, arrowdown: 1 } as const)[key];
    const added = ADDED_BELOW[key];

    if (step && altKey) actions.move(cell, step);
    else if (altKey || ctrlKey || metaKey) return false;
    else if (step) void actions.focus(actions.sheet.cells[number - 1 + step] ?? cell, false);
    else if (key === 'enter') actions.edit(cell);
    else if (key === 'a') actions.add('code', number - 1);
    else if (added) actions.add(added, number);
    else if (isSecondD || key === 'delete') actions.remove(cell);
    else if (key === 'z') actions.restore();
    else return false;
    return true;
  }

  return (event) => {
    const target = event.target as Element;
    const isOnCell = target === event.currentTarget;
    if (event.defaultPrevented || !(isOnCell || target.matches('.source, .cm-content'))) return;
    const then = thenOf(event);
    if (then) actions.run(cell, then);
    else if (event.key === 'Escape') {
      before = '';
      void actions.focus(cell, false);
    } else if (!isOnCell || !command(event)) return;
    event.preventDefault();
  };
}
