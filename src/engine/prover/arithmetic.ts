// Sums, multiples and nim-sums are worked as at school, from the units up. A state is the carries.
import { automatonOf } from './automata.ts';
import type { Effort } from './effort.ts';
import { isConstant, remainder, valueOf, type Term } from './formula.ts';
import type { Automaton } from './table.ts';

/** What is asked of a number: that it is 0, that it is not negative, or that this divides it. */
export type Test = 'zero' | 'natural' | bigint;

/** A constant, and so many times each track and each nim-sum. */
interface Sum {
  /** Its place among the carries. The first carry is the constant. */
  readonly place: number;
  readonly tracks: Map<number, bigint>;
  readonly nimSums: { readonly times: bigint; readonly of: readonly Sum[] }[];
}

const nimParts = (term: Term): Term[] =>
  term.kind === 'xor' ? [term.left, term.right].flatMap(nimParts) : [term];

/** The whole is the first of the sums. */
function sumsOf(whole: Term): { sums: [Sum, ...Sum[]]; constants: bigint[] } {
  const sums: Sum[] = [];
  const constants: bigint[] = [];

  function begin(term: Term): Sum {
    const sum: Sum = { place: constants.push(0n) - 1, tracks: new Map(), nimSums: [] };
    sums.push(sum);
    add(sum, term, 1n);
    return sum;
  }

  function add(sum: Sum, term: Term, times: bigint): void {
    if (isConstant(term)) {
      (constants[sum.place] as bigint) += times * valueOf(term, []);
    } else if (term.kind === 'pile') {
      sum.tracks.set(term.index, (sum.tracks.get(term.index) ?? 0n) + times);
    } else if (term.kind === 'negative') {
      add(sum, term.term, -times);
    } else if (term.kind === '+' || term.kind === '-') {
      add(sum, term.left, times);
      add(sum, term.right, term.kind === '+' ? times : -times);
    } else if (term.kind === '*' && isConstant(term.left)) {
      add(sum, term.right, times * valueOf(term.left, []));
    } else if (term.kind === '*' && isConstant(term.right)) {
      add(sum, term.left, times * valueOf(term.right, []));
    } else if (term.kind === 'xor') {
      sum.nimSums.push({ times, of: nimParts(term).map(begin) });
    } else {
      throw new Error(`“${term.kind}” cannot be worked digit by digit.`);
    }
  }

  begin(whole);
  return { sums: sums as [Sum, ...Sum[]], constants };
}

/** What a sum has still to write if only zeros follow. Its sign is the sign of the whole sum. */
function restOf(sum: Sum, carries: readonly bigint[]): bigint {
  return sum.nimSums.reduce(
    (rest, { times, of }) => rest + times * of.reduce((all, one) => all ^ restOf(one, carries), 0n),
    carries[sum.place] as bigint,
  );
}

/** The term has no min, max or mod of a pile. The index of a pile is its track. */
export function passing(term: Term, test: Test, effort: Effort): Automaton {
  const { sums, constants } = sumsOf(term);
  const [whole] = sums;
  const tracks = [...new Set(sums.flatMap((sum) => [...sum.tracks.keys()]))].sort((a, b) => a - b);
  effort.hold(1, 16 * sums.length * 2 ** tracks.length);
  /** For each sum, what each column adds to it. */
  const added = sums.map((sum) =>
    tracks.reduce(
      (all, track) => [...all, ...all.map((one) => one + (sum.tracks.get(track) ?? 0n))],
      [0n],
    ),
  );

  /** The total in one column of a sum. The carries of the sums inside it move on. */
  function totalOf(sum: Sum, carries: bigint[], column: number): bigint {
    let total = (carries[sum.place] as bigint) + (added[sum.place]?.[column] as bigint);
    for (const { times, of } of sum.nimSums) {
      let digit = 0n;
      for (const part of of) {
        const inner = totalOf(part, carries, column);
        carries[part.place] = inner >> 1n;
        digit ^= inner & 1n;
      }
      if (digit) total += times;
    }
    return total;
  }

  // After the carries comes what must still divide the rest. The empty list is the dead state.
  const isDivision = typeof test === 'bigint';
  function step(state: bigint[], column: number): bigint[] {
    if (state.length === 0) return state;
    const carries = [...state];
    const total = totalOf(whole, carries, column);
    const divisor = state.at(-1) as bigint;
    if (isDivision && divisor & 1n) {
      // Halving keeps a multiple of an odd number a multiple, and adding that number does too.
      carries[0] = remainder((total & 1n ? total + divisor : total) >> 1n, divisor);
      return carries;
    }
    if (test !== 'natural' && total & 1n) return [];
    carries[0] = total >> 1n;
    carries[sums.length] = divisor >> 1n;
    return carries;
  }

  function accepts(state: bigint[]): boolean {
    if (state.length === 0) return false;
    const rest = restOf(whole, state);
    if (isDivision) return rest % (state.at(-1) as bigint) === 0n;
    return test === 'zero' ? rest === 0n : rest >= 0n;
  }

  const start = [...constants, isDivision ? test : 0n];
  const key = (state: bigint[]): string => state.map((carry) => carry.toString(32)).join();
  return automatonOf({ tracks, start, step, accepts, key, cost: 8 + 4 * sums.length }, effort);
}
