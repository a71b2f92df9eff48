import { expect, test } from 'vitest';
import { facts } from '#authoring/facts.ts';
import { faultIn } from '#authoring/claims.ts';
import { after } from '#engine/game.ts';
import { undoing, upwardMove } from '#figures/values/valued.ts';
import { judgeLabel, labelAll, parseGraph } from '#figures/values/labelling.ts';
import { mirrorMove } from '#games/circle/rules.ts';
import { rungsOf, valuesFrom } from '#figures/values/rungs.ts';
import { AMPLE, at } from '../../support/games.ts';

test.each([4, 5, 6, 7, 8, 9, 10])(
  'the mirror takes the last of %i coins, against every line of play',
  (size) => {
    function follow(position, moves) {
      for (const move of position.game.moves(position.state)) {
        const reply = mirrorMove(size, [...moves, move]);
        follow(after(after(position, move), reply), [...moves, move, reply]);
      }
      if (position.game.ending(position.state)) expect(moves.length % 2).toBe(0);
    }
    follow(at(`circle ${size}`), []);
  },
);

test('in a duel, a move upward is undone in the same game', () => {
  const level = at('kayles 7 + nim 2');
  const values = valuesFrom(level).value;
  const raised = after(level, upwardMove(level, values));
  const { from, to, move } = undoing(level, raised, values);
  expect([from, to > from]).toEqual([2n, true]);
  expect(values(after(raised, move))).toEqual([2n, 2n]);
  expect(upwardMove(raised, values)).toBeUndefined();
  expect(undoing(level, after(level, 'b:p1-1'), values)).toBeUndefined();
});

test('a ladder’s lowest empty rung is the value, and a large game is refused', () => {
  const position = at('kayles 8');
  const counts = rungsOf(position, valuesFrom(position).value).map((moves) => moves.length > 0);
  expect(counts).toEqual([true, false, true, true, false, true, true]);
  expect(valuesFrom(at('multiheap 9 9 9 9 9 9')).error).toContain('too large');
});

test('a graph is labelled from the end, and a loop is refused', () => {
  const nodes = parseGraph('A: B C; B: C D; C: D').value;
  expect(labelAll(nodes)).toEqual({ D: 0, C: 1, B: 2, A: 0 });
  expect(judgeLabel(nodes.at(-1), { D: 0 }, 0).text).toContain('First label B and C');
  expect(judgeLabel(nodes.at(-1), labelAll(nodes), 3).text).toContain('largest plus one');
  expect(parseGraph('A: B; B: A').error).toContain('for ever');
});

test('facts and claims about values', () => {
  expect(facts.values('split 62..67').value).toBe('3, 2, 4, 3, 2, 4');
  expect(facts.winningSizes('circle misere 1..12').value).toBe('2, 3 and 4');
  expect(facts.period('split').error).toContain('No period is proved');
  expect(facts.value('kayles misere 3').error).toContain('normal play');
  expect(faultIn(at('subtraction:1,3 4'), { value: 4n }, AMPLE)).toBe('The value is 0.');
});
