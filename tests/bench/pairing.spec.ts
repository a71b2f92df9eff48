import { expect, test } from '@playwright/test';
import { emptyBoard } from '#games/hex/board.ts';
import { checkPairing } from '#games/hex/pairing.ts';
import { shortSidePairs } from '../support/pairings.ts';
import { ownMs } from '../support/processorTime.ts';

const MOST_MS = 1000;

test('the 7×8 pairing is proved within a second', () => {
  const board = emptyBoard({ columns: 7, rows: 8 });
  const started = ownMs();
  const { verdict } = checkPairing(board, 'first', shortSidePairs(7), () => false);
  const ms = Math.round(ownMs() - started);
  console.log(`7×8 pairing: ${verdict} in ${ms} ms`);
  expect(verdict).toBe('proved');
  expect(ms).toBeLessThanOrEqual(MOST_MS);
});
