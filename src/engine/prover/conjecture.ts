// What the prover is asked, and what it answers.
import type { Game, Move, Position } from '../game.ts';
import type { Result } from '../result.ts';
import type { About, Condition, Rule } from './formula.ts';

/** One kind of move: an amount of at least 1, taken from some piles or added to them. */
export interface MoveFormula {
  /** The places of the piles that change. */
  readonly piles: readonly number[];
  /** What the position must be like. That no pile goes below 0 or above `largest` goes unsaid. */
  readonly when?: Condition;
  /** What the amount must be like, written as if it were the only pile. */
  readonly amounts?: Condition;
  write(amount: bigint, piles: readonly bigint[]): Move;
}

/** A game's rules, in the prover's language. */
export interface GameFormulas {
  readonly moves: readonly MoveFormula[];
  /** Whether the player who has no move wins. */
  readonly lastMoveLoses: boolean;
  /** For a game on one number, whose moves add to it. Otherwise every move takes. */
  readonly countsUp?: {
    readonly largest: bigint;
    /**
     * The true rule. A proof never uses it. But here the smallest position is the furthest from
     * the end, so no obligation shows where a false rule first goes wrong.
     */
    readonly solution: Rule;
  };
}

/** A game with a letter for each pile, such as "nim a b c". */
export interface Lettered {
  /** As it prints. */
  readonly notation: string;
  readonly game: Game;
  readonly letters: readonly string[];
  formulas(about: About): GameFormulas;
  /** It fails for a size that the game or the notation does not allow. */
  at(piles: readonly bigint[]): Result<Position>;
  /** The sizes in a position of this game. */
  pilesOf(position: Position): bigint[];
}

export interface Conjecture {
  readonly lettered: Lettered;
  readonly rule: Rule;
}

/** A conjecture as typed. This and all that follows is plain JSON, which a worker can pass. */
export interface Question {
  readonly position: string;
  readonly about: About;
  readonly rule: string;
}

/**
 * A rule is true exactly when all three hold.
 *
 * |       | Who loses                                          | Values                           |
 * | ends  | Positions with no move are on the right side       | They have the value 0            |
 * | every | Every move from a losing position leaves the set   | No move keeps the value          |
 * | some  | From any other, unless over, some move enters it   | Some move reaches each lower one |
 */
export const OBLIGATIONS = ['ends', 'every', 'some'] as const;
export type ObligationName = (typeof OBLIGATIONS)[number];

/** The position of least total at which one obligation fails. The rule may be right about it. */
export interface Breach {
  readonly position: string;
  /** What the rule calls it: "losing", "winning", or a value in digits. */
  readonly says: string;
  /** For `every`: a move to a position of which the rule says the same, and that position. */
  readonly move?: Move;
  readonly to?: string;
  /** For `some`, with values: the least one that no move reaches. Missing if `says` is negative. */
  readonly missing?: string;
}

export type Obligation =
  { readonly status: 'held' | 'unknown' } | ({ readonly status: 'failed' } & Breach);

type Verdict =
  | { readonly verdict: 'proved' }
  /** The rule is really wrong here, and at no smaller total. `says` is as in a breach. */
  | { readonly verdict: 'refuted'; readonly counterexample: string; readonly says: string }
  /** Right wherever the total is at most `upTo`. The reason says why it cannot be proved. */
  | { readonly verdict: 'checked'; readonly upTo: number; readonly reason: string }
  /** A budget ran out. The rule is still right wherever the total is at most `upTo`. */
  | { readonly verdict: 'unknown'; readonly upTo: number; readonly reason: string };

export type Proof = Verdict & {
  /** What the verdict covers, to follow "for": "three piles of any size". */
  readonly scope: string;
  readonly obligations: Readonly<Record<ObligationName, Obligation>>;
};

export interface ProofBudget {
  /** The most states in any one automaton. The prover has its own limit, which this can lower. */
  readonly states?: number;
  readonly outOfTime?: () => boolean;
}

/** A rule's smallest automaton. It reads one binary digit of every pile at a time, units first. */
export interface Drawing {
  readonly letters: readonly string[];
  /** For values, the last digit of each column belongs to the value that is claimed. */
  readonly readsValue: boolean;
  /** It starts in the first. */
  readonly states: readonly {
    /** The rule holds of the digits read so far. Further columns of zeros never change that. */
    readonly accepts: boolean;
    /** No further digits can make it hold. */
    readonly isDead: boolean;
    /** The next state for each column, such as "011" for a = 0, b = 1, c = 1. */
    readonly next: Readonly<Record<string, number>>;
  }[];
}
