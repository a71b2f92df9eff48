import { EMPTY, otherColour, type Colour, type Grid } from './grid.ts';

/** How far a colour is from joining its sides, if the other never moves. */
export interface Routes {
  /** The fewest new stones that join the sides, or Infinity. */
  readonly needed: number;
  /** The fewest new stones of a route through an empty spot, counting the one there. */
  through(spot: number): number;
}

const UNREACHED = 0x3fff;

export function findRoutes(grid: Grid, colour: Colour): Routes {
  const [near, far] = grid.sides[colour];
  const fromNear = distances(grid, colour, near);
  const fromFar = distances(grid, colour, far);
  let needed = UNREACHED;
  for (const spot of far) needed = Math.min(needed, fromNear[spot] as number);
  return {
    needed: needed === UNREACHED ? Infinity : needed,
    through: (spot) => (fromNear[spot] as number) + (fromFar[spot] as number) - 1,
  };
}

/** The empty spots that lie on a shortest route. */
export function shortestRouteSpots(grid: Grid, { needed, through }: Routes): number[] {
  return grid.spots.filter((spot) => grid.stones[spot] === EMPTY && through(spot) === needed);
}

/** Spreads out from a side, one new stone at a time. The colour's own stones are free. */
function distances(grid: Grid, colour: Colour, side: readonly number[]): number[] {
  const { stones, cellAt, steps } = grid;
  const blocker = otherColour(colour);
  const found = new Array<number>(stones.length).fill(UNREACHED);
  let [ring, nextRing]: [number[], number[]] = [[], []];
  let distance = 0;

  function reach(spot: number): void {
    if (found[spot] !== UNREACHED || stones[spot] === blocker || cellAt[spot] === -1) return;
    const isFree = stones[spot] === colour;
    found[spot] = isFree ? distance : distance + 1;
    (isFree ? ring : nextRing).push(spot);
  }

  for (const spot of side) reach(spot);
  while (ring.length + nextRing.length > 0) {
    for (const spot of ring) {
      for (let turn = 0; turn < steps.length; turn++) reach(spot + (steps[turn] as number));
    }
    ring = nextRing;
    nextRing = [];
    distance++;
  }
  return found;
}
