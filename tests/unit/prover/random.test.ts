// Random rules, against a plain search that knows only the games' real moves.
import { expect, test } from 'vitest';
import { mex } from '#engine/binary.ts';
import { after } from '#engine/game.ts';
import { compile } from '#engine/prover/compile.ts';
import { withEffort } from '#engine/prover/effort.ts';
import { evaluate } from '#engine/prover/formula.ts';
import { parseRule } from '#engine/prover/parse.ts';
import { follow } from '#engine/prover/table.ts';
import { between, bigBelow, seeded } from '#engine/random.ts';
import { provables, readConjecture, readLettered } from '#games/lettered.ts';
import { prove } from '#games/prove.ts';
import { bouton, losing, misere, value } from '../../support/rules.ts';

function writerOf(letters, random) {
  const pick = (items) => items[between(0, items.length - 1, random)];
  const small = (least, most) => between(least, most, random);
  function term(depth, isNatural = false) {
    if (depth === 0) return random() < 0.7 ? pick(letters) : small(0, 12);
    const inner = (natural = isNatural) => term(small(0, depth - 1), natural);
    return pick([
      () => `(${inner()} + ${inner()})`,
      () => (isNatural ? `max(0, ${inner()} - ${inner()})` : `(${inner()} - ${inner()})`),
      () => `(${small(isNatural ? 0 : -3, 3)} * ${inner()})`,
      () => `(${inner(false)} mod ${small(1, 6)})`,
      () => `(${inner(true)} xor ${inner(true)})`,
      () => `${pick(['min', 'max'])}(${inner()}, ${inner()})`,
    ])();
  }
  const relation = () => pick(['=', '=', '!=', '<', '<=', '>', '>=']);
  function condition(depth, termDepth) {
    const side = () => term(small(0, termDepth));
    if (depth === 0 || random() < 0.4) {
      if (random() < 0.1) return `${pick(['odd', 'even'])}(${side()})`;
      return `${side()} ${relation()} ${side()}${random() < 0.1 ? ` ${relation()} ${side()}` : ''}`;
    }
    const inner = () => condition(depth - 1, termDepth);
    return `${pick(['', '', 'not '])}(${inner()} ${pick(['and', 'or'])} ${inner()})`;
  }
  return { term, condition, pick, small };
}

test('an automaton accepts just what its condition does, on small and on huge piles', () => {
  const random = seeded(1);
  const letters = ['a', 'b'];
  const { condition } = writerOf(letters, random);
  for (let round = 0; round < 800; round++) {
    const text = condition(round % 2, 3 - (round % 2));
    const rule = parseRule(text, letters, 'losing').value;
    const automaton = withEffort({}, (effort) => compile(rule.formula, effort)).value;
    const wrong = [4n, 16n, 64n, 2n ** 70n]
      .flatMap((limit) =>
        Array.from({ length: 8 }, () => letters.map(() => bigBelow(limit, random))),
      )
      .find((piles) => {
        let state = 0;
        for (let rest = piles; rest.some(Boolean); rest = rest.map((size) => size >> 1n)) {
          const digits = automaton.tracks.map((track, at) => Number(rest[track] & 1n) << at);
          state = follow(
            automaton,
            state,
            digits.reduce((all, one) => all | one, 0),
          );
        }
        return Boolean(automaton.accepts[state]) !== evaluate(rule, piles);
      });
    expect(wrong, text).toBeUndefined();
  }
});

/** Every position up to a total, in the prover's order, with its options and the truth. */
function solved({ position, about }, most) {
  const lettered = readLettered(position).value;
  const game = (about === 'value' && lettered.game.normalForm) || lettered.game;
  const known = new Map();
  function nodeAt(at) {
    const name = `${game.name} ${game.format(at.state)}`;
    if (known.has(name)) return known.get(name);
    const options = new Map(
      [...game.moves(at.state)].map((move) => [move, nodeAt(after(at, move))]),
    );
    const truths = [...options.values()].map(({ truth }) => truth);
    const loses = options.size > 0 ? !truths.includes(true) : game.ending(at.state) === 'loss';
    const truth = about === 'value' ? BigInt(mex(truths.map(Number))) : loses;
    return known.set(name, { name, piles: lettered.pilesOf(at), options, truth }).get(name);
  }
  const shares = (total, piles) =>
    piles === 1
      ? [[total]]
      : upTo(total).flatMap((size) =>
          shares(total - size, piles - 1).map((rest) => [size, ...rest]),
        );
  return upTo(most)
    .flatMap((total) => shares(total, lettered.letters.length))
    .map((piles) => nodeAt({ game, state: lettered.at(piles.map(BigInt)).value.state }));
}

const upTo = (most) => Array.from({ length: most + 1 }, (_, size) => size);

function expectTrue(question, nodes, proof) {
  const { rule } = readConjecture(question).value;
  const said = new Map(nodes.map((node) => [node, evaluate(rule, node.piles)]));
  const ofOptions = (node) => [...node.options.values()].map((option) => said.get(option));
  const missingAt = (node) =>
    BigInt(
      mex(
        ofOptions(node)
          .filter((one) => one >= 0n)
          .map(Number),
      ),
    );
  const breaks = {
    ends: (node, says) => node.options.size === 0 && says !== node.truth,
    every: (node, says) =>
      (says === true || (says !== false && says >= 0n)) && ofOptions(node).includes(says),
    some: (node, says) =>
      node.options.size > 0 &&
      (rule.about === 'losing'
        ? !says && !ofOptions(node).includes(true)
        : says < 0n || missingAt(node) < says),
  };
  const byName = new Map(nodes.map((node) => [node.name, node]));
  const first = (isIt) => nodes.find((node) => isIt(node, said.get(node)));
  const context = `${question.position}: ${question.rule}`;

  // A position beyond the search must stand for one that the search did not find.
  expect(byName.get(proof.counterexample)?.name, context).toBe(
    first((node, says) => says !== node.truth)?.name,
  );
  for (const [name, breach] of Object.entries(proof.obligations)) {
    const node = first(breaks[name]);
    expect(byName.get(breach.position)?.name, `${context}: ${name}`).toBe(node?.name);
    if (!node) continue;
    const says = said.get(node);
    expect(breach.says).toBe({ true: 'losing', false: 'winning' }[says] ?? String(says));
    if (name === 'every') {
      const option = node.options.get(breach.move);
      expect([option.name, said.get(option)], context).toEqual([breach.to, says]);
    }
    if (name === 'some' && rule.about === 'value')
      expect(breach.missing, context).toBe(says < 0n ? undefined : String(missingAt(node)));
  }
}

/** Rules to begin from, most of them true, with the largest total that is searched. */
const STARTS = [
  [losing('nim a b', 'a = b'), 26],
  [bouton(3), 11],
  [misere(2), 26],
  [value('nim a b', 'a xor b'), 22],
  [losing('subtraction:1,3,4 a', 'a mod 7 = 0 or a mod 7 = 2'), 120],
  [losing('subtraction:2,3 misere a', '1 < a mod 5 < 4'), 120],
  [losing('subtraction:1,2,3 a b', 'a mod 4 = b mod 4'), 26],
  [value('subtraction:1,2 a', 'a mod 3'), 120],
  [losing('wythoff a b', 'a = b = 0 or (a + b = 3 and 0 < a < 3)'), 22],
  [losing('multiheap a b c', 'a + b + c = 0'), 9],
  [losing('multiheap:all misere a b c', 'a + b + c = 1'), 9],
  [losing('twentyone a', 'a mod 4 = 0'), 21],
  [losing('twentyone:14,3 a', 'a mod 4 = 1'), 14],
  [value('twentyone a', '(20 - a) mod 4'), 20],
  [value('twentyone:14,3 a', 'max(1 - a, min(4a, (13 - a) mod 4))'), 13],
];

test('every game that the prover knows is tried', () => {
  for (const { definition } of provables)
    expect(STARTS.some(([{ position }]) => position.startsWith(definition.word))).toBe(true);
});

test.each(STARTS)('rules near %o have true verdicts and least counter-examples', (start, most) => {
  const nodes = solved(start, most);
  const { letters } = readLettered(start.position).value;
  const { term, condition, pick, small } = writerOf(letters, seeded(most, start.rule.length));
  const changes =
    start.about === 'value'
      ? [
          () => term(2),
          () => `${pick(['min', 'max'])}(${start.rule}, ${term(1)})`,
          () => `(${start.rule}) ${pick(['+', '-'])} max(0, ${term(1)} - ${small(0, 12)})`,
        ]
      : [
          () => condition(1, 1),
          () => `(${start.rule}) and (${condition(0, 1)} or ${condition(0, 1)})`,
          () => `(${start.rule}) or (${condition(0, 1)} and ${condition(0, 1)})`,
        ];
  const counterexamples = new Set();
  for (let round = 0; round < 150; round++) {
    const question = { ...start, rule: round === 0 ? start.rule : pick(changes)() };
    const proof = prove(question).value;
    expect(['proved', 'refuted'], question.rule).toContain(proof.verdict);
    expectTrue(question, nodes, proof);
    counterexamples.add(proof.counterexample);
    // With no states to spend, only the trial of small positions is left.
    if (round % 30 === 1) expectTrue(question, nodes, prove(question, { states: 0 }).value);
  }
  expect(counterexamples.size).toBeGreaterThan(3);
});
