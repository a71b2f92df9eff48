import type { Position } from '#engine/game.ts';
import type { Emit } from '../outputs.ts';
import { functionOfAState } from './given.ts';
import { givenState, handleOf, type GamePosition } from './handles.ts';
import { briefly } from './inspect.ts';
import { outcomeOf } from './judge.ts';
import { rangeFrom } from './ranges.ts';
import { boardOf, nameOf, positionCount, showingFaults } from './reports.ts';

const TRUTHS = {
  win: 'the player to move can force a win',
  loss: 'the player to move loses against best play',
  draw: 'best play ends in a draw',
};

export function testConjecture(
  emit: Emit,
  given: unknown,
  range: unknown,
): { counterExample: GamePosition | null; checked: number } {
  const test = functionOfAState(given, 'The test');
  const positions = rangeFrom(range);

  function saysItLoses(position: Position): boolean {
    const said = test(givenState(position));
    if (typeof said === 'boolean') return said;
    throw new Error(`Your test gave ${briefly(said)}. It must give true or false.`);
  }

  for (const [index, position] of positions.entries()) {
    const outcome = outcomeOf(position);
    const said = showingFaults(emit, position, 'That is a fault, not a counter-example.', () =>
      saysItLoses(position),
    );
    if (said === (outcome === 'loss')) continue;
    const text = `The smallest counter-example is ${nameOf(position)}. Your test says that it ${said ? 'loses' : 'does not lose'}, but ${TRUTHS[outcome]}.`;
    emit({ kind: 'report', tone: 'wrong', text });
    emit(boardOf(position, true));
    return { counterExample: handleOf(position), checked: index + 1 };
  }
  const text = `Counter-examples: none up to here. Your test is right about ${positionCount(positions.length)}, the largest being ${nameOf(positions.at(-1) as Position)}. That is evidence, and says nothing about larger ones.`;
  emit({ kind: 'report', tone: 'right', text });
  return { counterExample: null, checked: positions.length };
}
