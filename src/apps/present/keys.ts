export type Action = 'next' | 'back' | 'first' | 'last' | 'reveal' | 'share' | 'fill' | 'leave';

/** A clicker sends these, so they work wherever the focus is. */
const ANYWHERE: Record<string, Action> = { PageDown: 'next', PageUp: 'back', Escape: 'leave' };
const OUTSIDE_BOARDS: Record<string, Action> = {
  ArrowRight: 'next',
  ArrowDown: 'next',
  ArrowLeft: 'back',
  ArrowUp: 'back',
  Home: 'first',
  End: 'last',
  r: 'reveal',
  s: 'share',
  f: 'fill',
};

const HAS_OWN_KEYS =
  '.board, [role="grid"], [role="toolbar"], [role="spinbutton"], input:not([type="checkbox"]), textarea, select';

export function actionFor(event: KeyboardEvent): Action | undefined {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  const target = event.target as Element;
  if (altKey || ctrlKey || metaKey || document.querySelector('dialog[open]')) return undefined;
  // The browser closes a definition on Escape.
  if (key === 'Escape' && document.querySelector(':popover-open')) return undefined;
  if (ANYWHERE[key]) return ANYWHERE[key];
  if (event.defaultPrevented || target.closest(HAS_OWN_KEYS)) return undefined;
  if (key === ' ' && !target.closest('button, summary, input')) return shiftKey ? 'back' : 'next';
  return OUTSIDE_BOARDS[key] ?? OUTSIDE_BOARDS[key.toLowerCase()];
}
