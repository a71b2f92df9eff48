// Turns a condition into the automaton of the numbers that meet it.
import { passing, type Test } from './arithmetic.ts';
import { complement, everything, exists, intersection, lazily, union } from './automata.ts';
import type { Effort } from './effort.ts';
import {
  allOf,
  compare,
  holds,
  isConstant,
  minus,
  number,
  pile,
  valueOf,
  type Condition,
  type Relation,
  type Term,
} from './formula.ts';
import type { Automaton } from './table.ts';

/** Tracks from here up hold remainders, for as long as one comparison needs them. */
export const FIRST_SPARE_TRACK = 100;

/** A part of a term, and the way to put something else in its place. */
interface Hole {
  readonly part: Term;
  /** 1 if the whole never falls as the part rises, -1 if it never rises, and 0 if it may do both. */
  readonly slope: number;
  fill(other: Term): Term;
}

/** The outermost part of one of these kinds that depends on a pile. It looks inside no min or max. */
function holeIn(term: Term, kinds: readonly Term['kind'][]): Hole | undefined {
  if (kinds.includes(term.kind) && !isConstant(term))
    return { part: term, slope: 1, fill: (other) => other };

  function within(child: Term, slope: () => number, put: (other: Term) => Term): Hole | undefined {
    const hole = holeIn(child, kinds);
    return hole && { ...hole, slope: slope() * hole.slope, fill: (other) => put(hole.fill(other)) };
  }
  if (term.kind === 'negative')
    return within(
      term.term,
      () => -1,
      (other) => ({ ...term, term: other }),
    );
  if (!('left' in term)) return undefined;

  const slopeBeside = (factor: Term, ifSubtracted: number) => (): number => {
    if (term.kind === '*') return valueOf(factor, []) < 0n ? -1 : 1;
    return term.kind === '+' ? 1 : term.kind === '-' ? ifSubtracted : 0;
  };
  return (
    within(term.left, slopeBeside(term.right, 1), (left) => ({ ...term, left })) ??
    within(term.right, slopeBeside(term.left, -1), (right) => ({ ...term, right }))
  );
}

/** The condition must be decidable. The index of a pile is its track. */
export function compile(whole: Condition, effort: Effort): Automaton {
  let spareTrack = FIRST_SPARE_TRACK;

  function ofCondition(condition: Condition): Automaton {
    if (isConstant(condition))
      return holds(condition, []) ? everything() : complement(everything());
    switch (condition.kind) {
      case 'compare': {
        const { terms, relations } = condition;
        const links = lazily(relations.entries(), ([at, relation]) =>
          ofComparison(terms[at] as Term, relation, terms[at + 1] as Term),
        );
        return intersection(links, effort);
      }
      case 'not':
        return complement(ofCondition(condition.condition));
      case 'and':
        return intersection(lazily(condition.of, ofCondition), effort);
      case 'or':
        return union(lazily(condition.of, ofCondition), effort);
      case 'even':
        return ofTest(condition.term, 2n);
      case 'odd':
        return complement(ofTest(condition.term, 2n));
    }
  }

  function ofComparison(left: Term, relation: Relation, right: Term): Automaton {
    switch (relation) {
      case '>=':
        return ofTest(minus(left, right), 'natural');
      case '<=':
        return ofComparison(right, '>=', left);
      case '<':
        return complement(ofComparison(left, '>=', right));
      case '>':
        return complement(ofComparison(right, '>=', left));
      case '!=':
        return complement(ofComparison(left, '=', right));
      case '=':
        return (
          ofRemainder(left, right) ?? ofRemainder(right, left) ?? ofTest(minus(left, right), 'zero')
        );
    }
  }

  /** x mod m = r says that m divides x - r, and that r is from 0 to m - 1. */
  function ofRemainder(term: Term, rest: Term): Automaton | undefined {
    if (term.kind !== 'mod' || isConstant(term)) return undefined;
    const modulus = valueOf(term.right, []);
    if (rest.kind === 'mod' && valueOf(rest.right, []) === modulus)
      return ofTest(minus(term.left, rest.left), modulus);
    const isInRange = allOf([compare(rest, '>=', number(0)), compare(rest, '<', term.right)]);
    return intersection([ofTest(minus(term.left, rest), modulus), ofCondition(isInRange)], effort);
  }

  function ofTest(term: Term, test: Test): Automaton {
    effort.spend(1000);
    const extreme = holeIn(term, ['min', 'max']);
    if (extreme) return ofExtreme(extreme, test);
    const hole = holeIn(term, ['mod']);
    if (!hole) return passing(term, test, effort);
    const track = spareTrack++;
    const parts = [ofTest(hole.fill(pile(track)), test), ofComparison(hole.part, '=', pile(track))];
    return exists(track, intersection(parts, effort), effort);
  }

  function ofExtreme({ part, slope, fill }: Hole, test: Test): Automaton {
    const { kind, of } = part as Extract<Term, { kind: 'min' | 'max' }>;
    if (slope !== 0 && test === 'natural') {
      // A maximum is large enough when any of its parts is, and small enough when all of them are.
      const join = (kind === 'max') === slope > 0 ? union : intersection;
      return join(
        lazily(of, (one) => ofTest(fill(one), test)),
        effort,
      );
    }
    if (slope !== 0 && test === 'zero') {
      const sides = [fill(part), minus(number(0), fill(part))];
      return intersection(
        lazily(sides, (side) => ofTest(side, 'natural')),
        effort,
      );
    }
    const cases = lazily(of, (one) => {
      const rivals = of.filter((other) => other !== one);
      const isChosen = allOf(
        rivals.map((other) => compare(one, kind === 'max' ? '>=' : '<=', other)),
      );
      return intersection([ofCondition(isChosen), ofTest(fill(one), test)], effort);
    });
    return union(cases, effort);
  }

  return ofCondition(whole);
}
