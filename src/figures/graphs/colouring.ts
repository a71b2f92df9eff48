// Colouring positions backwards from the end. It works from the moves alone, with no formula.
import { after, type Position } from '#engine/game.ts';
import { total } from '#engine/binary.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { listed } from '#engine/words.ts';
import { dashed, type Piles } from '#games/common/piles.ts';

export type Colour = 'win' | 'loss';
export type Colours = Readonly<Record<string, Colour>>;

export interface Spot {
  readonly name: string;
  readonly piles: readonly number[];
  /** The names of the positions that one move can reach. */
  readonly next: readonly string[];
  /** Where the game is over, the rule gives the colour. */
  readonly ending?: Colour | undefined;
}

/** Every position that can arise, the end first. `sorted` treats 2-1 and 1-2 as one. */
export function spotsFrom(start: Position<Piles>, sorted: boolean): Spot[] {
  const { game } = start;
  const arrange = (piles: Piles): Piles =>
    sorted ? piles.toSorted((one, other) => Number(one - other)) : piles;
  const found = new Map([[dashed(arrange(start.state)), arrange(start.state)]]);
  const spots: (Spot & { size: number })[] = [];
  for (const [name, state] of found) {
    const next = [...game.moves(state)].map((move) => arrange(after({ game, state }, move).state));
    for (const piles of next) found.set(dashed(piles), piles);
    spots.push({
      name,
      piles: state.map(Number),
      next: [...new Set(next.map(dashed))],
      ending: game.ending(state) as Colour | undefined,
      size: Number(total(state)),
    });
  }
  return spots.sort((one, other) => one.size - other.size || one.name.localeCompare(other.name));
}

/** The colour that the colours so far force on a spot, and why, or what is still missing. */
export function deduce(spot: Spot, colours: Colours): Result<{ colour: Colour; why: string }> {
  const { name, next, ending } = spot;
  if (ending) {
    const fate = ending === 'loss' ? 'won, so this is losing' : 'lost, so this is winning';
    return ok({
      colour: ending,
      why: `At ${name} the other player has just ${spot.piles.some(Boolean) ? 'made the last move' : 'taken the last match'} and ${fate}.`,
    });
  }
  const losing = next.find((target) => colours[target] === 'loss');
  if (losing)
    return ok({
      colour: 'win',
      why: `${name} is winning: you can move to ${losing}, which is losing.`,
    });

  const blank = next.filter((target) => !colours[target]);
  if (blank.length > 0) {
    const some = blank.length > 3 ? [...blank.slice(0, 2), 'others'] : blank;
    return fail(
      `Too soon to tell. ${name} can move to ${listed(some)}, still uncoloured. Work back from the end.`,
    );
  }
  const moves = next.length === 1 ? `its only move, to ${next[0]},` : 'every move';
  return ok({ colour: 'loss', why: `${name} is losing: ${moves} leaves a winning position.` });
}

/** Colours the next `most` blank spots. The spots must come end first. */
export function colourNext(spots: readonly Spot[], colours: Colours, most: number): Colours {
  const result = { ...colours };
  for (const spot of spots.filter(({ name }) => !colours[name]).slice(0, most)) {
    const deduced = deduce(spot, result);
    if (deduced.ok) result[spot.name] = deduced.value.colour;
  }
  return result;
}
