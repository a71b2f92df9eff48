// The positions of a reader's own game, and their values by the mex rule.
import { mex } from '#engine/mex.ts';

export interface Spot {
  /** The same for the same position, and different for any other of its game. */
  readonly key: string;
  /** As a person reads it: "20", or "3-5" for piles. */
  readonly label: string;
  next(): readonly Spot[];
  /** Set once it is settled. Under misère play it is only 1 for a win and 0 for a loss. */
  value?: number;
}

const MOST_SHOWN_OF_A_LOOP = 24;

export function valueOf(start: Spot, misere: boolean): number {
  if (start.value !== undefined) return start.value;
  // The line is our own stack, because a game can be deeper than JavaScript's.
  const line = [{ spot: start, tried: 0 }];
  const onLine = new Set([start]);
  for (let top = line.at(-1); top; top = line.at(-1)) {
    const options = top.spot.next();
    while (options[top.tried]?.value !== undefined) top.tried++;
    const unsettled = options[top.tried];
    if (!unsettled) {
      const value = mex(options.map((option) => option.value as number));
      top.spot.value = misere ? Number(value > 0 || options.length === 0) : value;
      onLine.delete(top.spot);
      line.pop();
    } else if (onLine.has(unsettled)) {
      const spots = [...onLine];
      throw new Error(loopInWords([...spots.slice(spots.indexOf(unsettled)), unsettled]));
    } else {
      line.push({ spot: unsettled, tried: 0 });
      onLine.add(unsettled);
    }
  }
  return valueOf(start, misere);
}

function loopInWords(loop: readonly Spot[]): string {
  const labels = loop.map(({ label }) => label);
  const hidden = labels.length - MOST_SHOWN_OF_A_LOOP;
  if (hidden > 1) labels.splice(MOST_SHOWN_OF_A_LOOP / 2, hidden, `(${hidden} more)`);
  return `This rule can loop: ${labels.join(' → ')}. Play could go round for ever, so these positions have no value.`;
}

/** The sizes of the piles, for a position that is a whole number or a list of them. */
export function pilesOf({ label }: Spot): bigint[] | undefined {
  return /^\d+(-\d+)*$/.test(label) ? label.split('-').map(BigInt) : undefined;
}
