// Each obligation becomes the automaton of the positions that break it. An empty one is a proof.
import {
  automatonOf,
  complement,
  everything,
  exists,
  intersection,
  lazily,
  union,
} from './automata.ts';
import { compile, FIRST_SPARE_TRACK } from './compile.ts';
import type { MoveFormula } from './conjecture.ts';
import type { Effort } from './effort.ts';
import { earliest, type Findings, type Problem, type Sizes, type Step } from './findings.ts';
import {
  allOf,
  anyOf,
  compare,
  not,
  number,
  pile,
  valueOf,
  type Condition,
  type Rule,
} from './formula.ts';
import { bitOf, columnsOf, follow, type Automaton } from './table.ts';
import { firstAccepted, leastOn } from './witnesses.ts';

/** The piles have the tracks from 0 up. The amount of a move must come last. */
const OWN_VALUE = FIRST_SPARE_TRACK - 3;
export const VALUE = FIRST_SPARE_TRACK - 2;
const AMOUNT = FIRST_SPARE_TRACK - 1;

/** The piles are a position of the game. */
const inGame = ({ countsUp }: Problem): Condition =>
  allOf(countsUp ? [compare(pile(0), '<=', number(countsUp.largest))] : []);

/** The positions that a rule calls losing, or else each position with the value that it is given. */
export function claimOf(problem: Problem, effort: Effort): Automaton {
  const { about, formula } = problem.rule;
  const claim = about === 'losing' ? formula : compare(formula, '=', pile(VALUE));
  return compile(allOf([claim, inGame(problem)]), effort);
}

/**
 * Reads a position and an amount, and works out the digits of the position after the move, which it
 * feeds to the target. So all amounts are one case. A state is the target's, with the carries.
 */
function beforeMove(
  target: Automaton,
  piles: readonly number[],
  adds: boolean,
  effort: Effort,
): Automaton {
  const wide = intersection([target, everything(piles)], effort);
  const changing = piles.reduce((bits, place) => bits | bitOf(wide, place), 0);
  const [width, amountBit] = [wide.tracks.length, columnsOf(wide)];
  return automatonOf(
    {
      tracks: [...wide.tracks, AMOUNT],
      start: 0,
      step(state, column) {
        const carries = state & changing;
        const digits = column & (amountBit - 1);
        const amounts = column & amountBit ? changing : 0;
        const onward = ((adds ? digits : ~digits) & (amounts | carries)) | (amounts & carries);
        return (follow(wide, state >> width, digits ^ amounts ^ carries) << width) | onward;
      },
      accepts(state) {
        const carries = state & changing;
        // A borrow that is never paid back means that more was taken than the pile had.
        return (adds || carries === 0) && wide.accepts[follow(wide, state >> width, carries)] === 1;
      },
    },
    effort,
  );
}

/** For a kind of move and a set, the positions and amounts by which that move enters the set. */
type Entering = (move: MoveFormula, target: Automaton) => Automaton;

export function enteringIn({ countsUp }: Problem, effort: Effort): Entering {
  const known = new Map<Condition | undefined, Automaton>();
  function amountsOf({ amounts }: MoveFormula): Automaton {
    if (!known.has(amounts)) {
      const allowed = allOf([compare(pile(0), '>=', number(1)), amounts ?? allOf([])]);
      known.set(amounts, { ...compile(allowed, effort), tracks: [AMOUNT] });
    }
    return known.get(amounts) as Automaton;
  }
  return (move, target) =>
    intersection(
      [
        beforeMove(target, move.piles, countsUp !== undefined, effort),
        amountsOf(move),
        ...(move.when ? [compile(move.when, effort)] : []),
      ],
      effort,
    );
}

const onTracks = (piles: Sizes): Map<number, bigint> => new Map(piles.entries());

/** The least amount that an automaton from `Entering` accepts. The value is for claims about values. */
export function leastAmount(
  { countsUp }: Problem,
  entering: Automaton,
  piles: Sizes,
  value: bigint,
): bigint | undefined {
  return leastOn(AMOUNT, entering, onTracks(piles).set(VALUE, value), countsUp?.largest ?? 0n);
}

function differing(one: Rule, other: Rule): Condition {
  if (one.about === 'value' && other.about === 'value')
    return compare(one.formula, '!=', other.formula);
  const [first, second] = [one.formula, other.formula] as [Condition, Condition];
  return anyOf([allOf([first, not(second)]), allOf([not(first), second])]);
}

export function firstMeeting(
  problem: Problem,
  condition: Condition,
  effort: Effort,
): Sizes | undefined {
  const positions = compile(allOf([condition, inGame(problem)]), effort);
  return firstAccepted(positions, problem.pileCount, effort);
}

/** What is not found does not exist, at any size. */
export function decideObligations(problem: Problem, effort: Effort): Findings {
  const { rule, moves, countsUp, lastMoveLoses } = problem;
  const all = (...parts: Automaton[]): Automaton => intersection(parts, effort);
  const first = (set: Automaton): Sizes | undefined =>
    firstAccepted(set, problem.pileCount, effort);
  const entering = enteringIn(problem, effort);
  const canEnter = (target: Automaton): Automaton =>
    union(
      lazily(moves, (move) => exists(AMOUNT, entering(move, target), effort)),
      effort,
    );

  const claim = claimOf(problem, effort);
  const reaches = canEnter(claim);
  const positions = compile(inGame(problem), effort);
  const canMove = canEnter(positions);
  const isOver = all(positions, complement(canMove));

  function stepFrom(piles: Sizes): Step {
    const value = rule.about === 'value' ? valueOf(rule.formula, piles) : 0n;
    for (const move of moves) {
      const amount = leastAmount(problem, entering(move, claim), piles, value);
      if (amount !== undefined) return { move, amount };
    }
    throw new Error('The automata promised a move that they cannot find.');
  }

  const missingAt = (piles: Sizes, value: bigint): bigint | undefined =>
    value < 0n ? undefined : leastOn(VALUE, complement(reaches), onTracks(piles), value);

  const found: Findings = {};
  const keeps = first(all(claim, reaches));
  if (keeps) found.every = { piles: keeps, step: stepFrom(keeps) };

  if (rule.about === 'losing') {
    const ended = first(all(isOver, lastMoveLoses ? claim : complement(claim)));
    const stuck = first(all(complement(claim), complement(reaches), canMove));
    found.ends = ended && { piles: ended };
    found.some = stuck && { piles: stuck };
  } else {
    const valueIs = (relation: '!=' | '<'): Automaton =>
      compile(compare(rule.formula, relation, number(0)), effort);
    // Comparing a remainder with every lower number takes a huge automaton. In this order, that is
    // done only for the values that are left over, and a true rule leaves few.
    const gaps = all(
      complement(reaches),
      complement(claim),
      compile(compare(pile(VALUE), '<', pile(OWN_VALUE)), effort),
      canMove,
      { ...claim, tracks: claim.tracks.map((track) => (track === VALUE ? OWN_VALUE : track)) },
    );
    const ended = first(all(isOver, valueIs('!=')));
    const stuck = earliest([first(gaps), first(all(valueIs('<'), canMove))]);
    found.ends = ended && { piles: ended };
    found.some = stuck && { piles: stuck, missing: missingAt(stuck, valueOf(rule.formula, stuck)) };
  }

  if (countsUp && (found.ends ?? found.every ?? found.some))
    found.differs = firstMeeting(problem, differing(rule, countsUp.solution), effort);
  return found;
}
