import { createProcessor } from '@mdx-js/mdx';
import { expect, test } from 'vitest';
import { jumble, readProof } from '#activities/order-proof/lines.ts';
import { activity, firstGap, linesOf } from '#activities/order-proof/model.ts';
import { remarkMadeProofs } from '#authoring/madeProofs.ts';
import { numbersIn } from '../../support/sentences.ts';

const WHY = [{ name: 'Why', props: {}, html: 'Because.', parts: [] }];
const line = (props, parts = WHY) => ({
  name: 'Line',
  props: { at: 'line 9', ...props },
  html: 'So.',
  parts,
});

const NEEDS = { a: '', b: 'a', c: 'a', d: 'b c' };
const GOOD = Object.entries(NEEDS).map(([id, needs]) => line({ id, needs }, []));
const FALSE = line({ id: 'x', false: true, position: '3 4 5', wins: true });
const USELESS = line({ id: 'y', useless: true });
const CIRCULAR = line({ id: 'z', circular: true });

/** Every order of every choice of lines. */
const ordersOf = (left) =>
  left.flatMap((id) => [
    [id],
    ...ordersOf(left.filter((one) => one !== id)).map((rest) => [id, ...rest]),
  ]);

test('every valid order is accepted, and any other is told the truth', () => {
  const question = readProof('line 1', [...GOOD, FALSE, USELESS, CIRCULAR], true);
  const SAID = { x: 'is false', y: 'is true, but', z: 'assumes what' };
  const accepted = ordersOf([...'abcdxyz']).filter((order) => {
    const { verdict, text, line: id } = activity.grade(question, { order });
    const [number, later] = numbersIn(text);
    if (number) expect(order[number - 1]).toBe(id);
    if (id in SAID) expect(text).toContain(SAID[id]);
    else if (later) expect(later > number && NEEDS[id].includes(order[later - 1])).toBe(true);
    else if (id) expect(NEEDS[id].split(' ').some((need) => !order.includes(need))).toBe(true);
    else if (verdict === 'wrong') expect(['a', 'ab', 'ac', 'abc', 'acb']).toContain(order.join(''));
    return verdict === 'right';
  });
  expect(accepted.map((order) => order.join(''))).toEqual(['abcd', 'acbd']);
});

test('adding wrong lines changes nothing about a stored answer', () => {
  const [before, now] = [GOOD, [...GOOD, FALSE, USELESS]].map((lines) =>
    readProof('', lines, false),
  );
  for (const order of ordersOf([...'abcd']))
    for (const method of ['describe', 'grade'])
      expect(activity[method](now, { order })).toEqual(activity[method](before, { order }));
});

test('the lines are offered in no good order, with the wrong ones in any place', () => {
  const { lines, wrong } = readProof('', [...GOOD, FALSE, USELESS], true);
  const places = new Set();
  for (let proof = 0; proof < 100; proof++) {
    const renamed = [{ ...wrong[0], id: `x${proof}` }, wrong[1]];
    const offered = jumble(lines, renamed);
    expect(firstGap(linesOf({ lines, wrong: [] }, offered))).toBeDefined();
    places.add(offered.indexOf(`x${proof}`));
  }
  expect(places.size).toBe(6);
});

const counterexample = (props) =>
  readProof('', [...GOOD, line({ id: 'x', false: true, ...props })], false).wrong[0].counterexample;

test('whoever trusts a false line plays the seat that it fails', () => {
  expect(counterexample({ position: '3 4 5', wins: true }).game.seat).toBe('second');
  expect(counterexample({ position: 'misere 1', loses: true }).game.seat).toBe('first');
  expect(counterexample({ position: 'hex 3', badMove: 'a1' }).game.moves).toEqual(['a1']);
  expect(counterexample({ position: 'tictactoe', draws: true }).game).toBeDefined();
  const full = 'hex 2 first=a1,b2 second=b1,a2';
  expect(counterexample({ position: full, chain: 'none', squares: true })).toMatchObject({
    picture: { form: 'squares', painted: true, chain: undefined },
  });
});

test.each([
  [[FALSE], 'line 1: The proof of a theorem needs at least two wrong lines'],
  [[USELESS, CIRCULAR], 'line 1: The proof of a theorem needs at least two wrong lines'],
  [[line({ id: 'x', false: true })], 'line 9: Refute a false line by a position'],
  [[line({ id: 'x', false: true, position: '1 2 3' })], 'It claims nothing'],
  [[line({ ...FALSE.props, position: '1 2 3' })], 'line 9: The refutation by "nim 1 2 3" fails'],
  [[line(FALSE.props, [])], 'line 9: This <Line> needs a <Why>'],
  [[line({ id: 'y', useless: true, position: '1', wins: true })], 'Only a false line'],
  [[FALSE, USELESS, line({ id: 'e', needs: 'x' })], '"e" needs "x", which is not a good line'],
])('refuses faulty lines (%#)', (lines, message) => {
  expect(() => readProof('line 1', [...GOOD, ...lines], true)).toThrow(message);
});

test('a theorem needs a made proof, unless it is cited', () => {
  const check = (source) => () =>
    remarkMadeProofs()(createProcessor().parse(source), { path: '/lessons/06-trial.mdx' });
  const theorem = 'Words.\n\n<Theorem id="big" />\n\n';
  for (const rest of ['', '<OrderProof id="a" />', '<OrderProof id="a" proves="other" />'])
    expect(check(theorem + rest)).toThrow(
      '06-trial.mdx, line 3: The theorem "big" has no made proof',
    );
  expect(check(`${theorem}<OrderProof id="a" proves="big" />`)).not.toThrow();
  expect(check('<Theorem id="big" cited="Reisch (1981)" />\n\n<Lemma id="small" />')).not.toThrow();
});
