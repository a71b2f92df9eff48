// Inside a sum, a board leaves it to the sum to say whose turn it is and how the game is won.
import { hasContext, setContext } from 'svelte';

const KEY = 'in a sum';

export const enterSum = (): unknown => setContext(KEY, true);

export const isInSum = (): boolean => hasContext(KEY);
