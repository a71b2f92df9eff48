// The state of the Play page's analysis: what is asked of the solver, and what it has found.
import { badgesOf } from './verdictWords.ts';
import type { MoveVerdicts } from '#games/hex/analysis.ts';
import type { Mark } from '#engine/review.ts';
import type { Overlay } from '#games/hex/view.ts';
import { formatPosition, type Position } from '#engine/game.ts';
import type { Playthrough } from '#engine/playthrough.ts';
import { hexRules, swapChance, type HexState } from '#games/hex/rules.ts';
import type { Explanation } from '#games/hex/solver/explanation.ts';
import type { Job, JobResult } from '#advice/jobs.ts';
import { runInWorker } from '#gameplay/adviser.ts';
import { asking, type Asking } from '#gameplay/asking.svelte.ts';
import { overlayOf } from '#games/hex/proofWords.ts';

export const SECONDS = { usual: 10, long: 120 };

function whyNoProof({ game, state }: Position<HexState>): string | undefined {
  const rules = hexRules(game);
  if (rules.misere) return 'Connections prove nothing in Reverse Hex, where a stone can hurt.';
  if (swapChance(rules, state)) return 'There is no proof to draw while a swap may still come.';
  return undefined;
}

function solving<J extends Job>(jobOf: () => J | false): Asking<JobResult<J>> {
  return asking((listener) => {
    const job = jobOf();
    return job ? runInWorker(job, listener) : undefined;
  });
}

function patience(isLong: unknown): { seed: number; nodes: number; seconds: number } {
  return { seed: 1, nodes: Infinity, seconds: isLong ? SECONDS.long : SECONDS.usual };
}

export class Analysis {
  view = $state<'moves' | 'proof'>('moves');

  #gameOf: () => Playthrough<HexState> | undefined = () => undefined;
  readonly #game = $derived(this.#gameOf());
  readonly #position = $derived(
    this.#game?.position.state.joined ? undefined : this.#game?.position,
  );
  // As text, so that stepping through a game does not start its review again.
  readonly #text = $derived(this.#position && formatPosition(this.#position));
  readonly #start = $derived(this.#game && formatPosition(this.#game.start));
  readonly #moves = $derived(this.#game?.moves.join(' '));

  #longer = $state.raw<{ text: string | undefined; moves: string | undefined }>();
  readonly #isLongHere = $derived(this.#longer?.text === this.#text && this.#longer);
  readonly #isLongForGame = $derived(this.#longer?.moves === this.#moves && this.#longer);

  readonly #judging: Asking<MoveVerdicts>;
  readonly #proving: Asking<Explanation | null>;
  readonly #reviewing: Asking<Mark[]>;
  readonly jobs: readonly Asking<unknown>[];

  /** The link of the proof whose ways are shown, until the position changes. */
  chosen: number | undefined = $derived((void this.#text, undefined));
  readonly seconds = $derived(patience(this.#isLongHere).seconds);
  /** Why this position can have no proof to draw, if it cannot. */
  readonly withoutProof = $derived(this.#position && whyNoProof(this.#position));
  readonly proof = $derived.by(() => this.#proving.result ?? undefined);
  readonly marks = $derived.by(() => this.#reviewing.soFar);

  /** Every move is "unknown" until the solver says otherwise. */
  readonly verdicts = $derived.by((): MoveVerdicts => {
    const legal = [...(this.#position?.game.moves(this.#position.state) ?? [])];
    return this.#judging.soFar ?? Object.fromEntries(legal.map((move) => [move, 'unknown']));
  });

  readonly overlay = $derived.by((): Overlay | undefined => {
    if (this.view === 'proof') return this.proof && overlayOf(this.proof, this.chosen);
    return this.#position && badgesOf(this.#position.state.board, this.verdicts);
  });

  /** `gameOf` gives nothing while analysis is off. */
  constructor(gameOf: () => Playthrough<HexState> | undefined) {
    this.#gameOf = gameOf;
    const about = <Kind>(
      kind: Kind,
      isWanted: boolean,
    ): false | ({ kind: Kind; position: string } & ReturnType<typeof patience>) =>
      isWanted && !!this.#text && { kind, position: this.#text, ...patience(this.#isLongHere) };
    this.#judging = solving(() => about('hex-verdicts' as const, this.view === 'moves'));
    this.#proving = solving(() =>
      about('hex-proof' as const, this.view === 'proof' && !this.withoutProof),
    );
    this.#reviewing = solving(
      () =>
        !!this.#start &&
        !!this.#moves && {
          kind: 'hex-review' as const,
          position: this.#start,
          moves: this.#moves.split(' '),
          ...patience(this.#isLongForGame),
        },
    );
    this.jobs = [this.#judging, this.#proving, this.#reviewing];
  }

  /** Until a move or the position changes. */
  readonly thinkLonger = (): void => void (this.#longer = { text: this.#text, moves: this.#moves });
}
