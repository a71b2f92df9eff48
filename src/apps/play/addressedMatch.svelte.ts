// The Play page's game. The address always holds it, so a reload or a bookmark loses nothing.
import { announce } from '#platform/announce.ts';
import { newMatch, type Match } from '#gameplay/match.ts';
import { asksForAnalysis, readMatchLink, writeMatchLink } from '#gameplay/matchLink.ts';
import { asHex } from '#games/hex/rules.ts';
import { definitions, parsePosition } from '#games/notation.ts';

const OPENING = newMatch(definitions[0]?.opening ?? '');

export class AddressedMatch {
  match = $state.raw(OPENING);
  wantsAnalysis = $state(false);
  fault = $state<string>();

  readonly #onshow: () => void;

  constructor(onshow: () => void) {
    this.#onshow = onshow;
  }

  change(next: Match): void {
    // A game that is thrown away stays one press of Back behind.
    const { position, moves } = this.match;
    const isNewGame = next.position !== position || (next.moves.length === 0 && moves.length > 0);
    this.#show(next);
    const link = writeMatchLink(next, this.wantsAnalysis && canAnalyse(next));
    if (link.ok) history[isNewGame ? 'pushState' : 'replaceState'](null, '', `#${link.value}`);
    else this.fault = `${link.error} The address holds only its earlier moves.`;
  }

  followAddress(): void {
    if (location.hash === '#main') return;
    const read = location.hash ? readMatchLink(location.hash) : undefined;
    this.wantsAnalysis = asksForAnalysis(location.hash);
    if (!read || read.ok) return this.#show(read?.value ?? OPENING);
    this.fault = `This link could not be opened. ${read.error}`;
    announce(this.fault);
  }

  #show(next: Match): void {
    [this.match, this.fault] = [next, undefined];
    this.#onshow();
  }
}

/** Analysis is a tool for Hex alone. */
export function canAnalyse({ hints, position }: Match): boolean {
  return hints && asHex(parsePosition(position)).ok;
}
