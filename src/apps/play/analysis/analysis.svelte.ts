// The state of the Play page's analysis: what is asked of the solver, and what it has found.
import type { MoveVerdicts } from '#games/hex/analysis.ts';
import type { Mark } from '#engine/review.ts';
import type { Overlay } from '#games/hex/view.ts';
import { formatPosition, type Position } from '#engine/game.ts';
import type { Playthrough } from '#engine/playthrough.ts';
import { hexRules, swapChance, type HexState } from '#games/hex/rules.ts';
import type { Explanation } from '#games/hex/solver/explanation.ts';
import { pondering, type Pondering } from './pondering.svelte.ts';
import { overlayOf } from '#games/hex/proofWords.ts';
import { badgesOf } from './verdictWords.ts';

export const SECONDS = { usual: 10, long: 120 };

export interface Analysis {
  view: 'moves' | 'proof';
  /** The link of the proof whose ways are shown. */
  chosen: number | undefined;
  readonly seconds: number;
  /** Until a move or the position changes. */
  thinkLonger(): void;
  /** Every move is "unknown" until the solver says otherwise. */
  readonly verdicts: MoveVerdicts;
  readonly proof: Explanation | undefined;
  /** Why this position can have no proof to draw, if it cannot. */
  readonly withoutProof: string | undefined;
  readonly marks: Mark[] | undefined;
  readonly overlay: Overlay | undefined;
  readonly jobs: readonly Pondering<unknown>[];
}

function whyNoProof({ game, state }: Position<HexState>): string | undefined {
  const rules = hexRules(game);
  if (rules.misere) return 'Connections prove nothing in Reverse Hex, where a stone can hurt.';
  if (swapChance(rules, state)) return 'There is no proof to draw while a swap may still come.';
  return undefined;
}

/** `gameOf` gives nothing while analysis is off. */
export function createAnalysis(gameOf: () => Playthrough<HexState> | undefined): Analysis {
  const game = $derived(gameOf());
  const position = $derived(game?.position.state.joined ? undefined : game?.position);
  // As text, so that stepping through a game does not start its review again.
  const text = $derived(position && formatPosition(position));
  const start = $derived(game && formatPosition(game.start));
  const moves = $derived(game?.moves.join(' '));

  let view = $state<Analysis['view']>('moves');
  let choice = $state.raw<{ link: number | undefined; at: string | undefined }>();
  let longer = $state.raw<{ text: string | undefined; moves: string | undefined }>();
  const chosen = $derived(choice?.at === text ? choice?.link : undefined);
  const patience = (isLong: unknown): { seed: number; nodes: number; seconds: number } => ({
    seed: 1,
    nodes: Infinity,
    seconds: isLong ? SECONDS.long : SECONDS.usual,
  });
  const isLongHere = $derived(longer?.text === text && longer);
  const isLongForGame = $derived(longer?.moves === moves && longer);
  const withoutProof = $derived(position && whyNoProof(position));

  const judging = pondering(() =>
    text && view === 'moves'
      ? { kind: 'hex-verdicts' as const, position: text, ...patience(isLongHere) }
      : undefined,
  );
  const proving = pondering(() =>
    text && view === 'proof' && !withoutProof
      ? { kind: 'hex-proof' as const, position: text, ...patience(isLongHere) }
      : undefined,
  );
  const reviewing = pondering(() =>
    start && moves
      ? {
          kind: 'hex-review' as const,
          position: start,
          moves: moves.split(' '),
          ...patience(isLongForGame),
        }
      : undefined,
  );

  const verdicts = $derived.by((): MoveVerdicts => {
    const legal = position ? [...position.game.moves(position.state)] : [];
    return judging.found ?? Object.fromEntries(legal.map((move) => [move, 'unknown']));
  });
  const overlay = $derived.by(() => {
    if (!position) return undefined;
    if (view === 'moves') return badgesOf(position.state.board, verdicts);
    return proving.found ? overlayOf(proving.found, chosen) : undefined;
  });

  return {
    get view() {
      return view;
    },
    set view(next) {
      view = next;
    },
    get chosen() {
      return chosen;
    },
    set chosen(link) {
      choice = { link, at: text };
    },
    get seconds() {
      return patience(isLongHere).seconds;
    },
    thinkLonger: () => (longer = { text, moves }),
    get verdicts() {
      return verdicts;
    },
    get proof() {
      return proving.found ?? undefined;
    },
    get withoutProof() {
      return withoutProof;
    },
    get marks() {
      return reviewing.found;
    },
    get overlay() {
      return overlay;
    },
    jobs: [judging, proving, reviewing],
  };
}
