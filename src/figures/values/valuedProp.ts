import { readBy } from '#authoring/props.ts';
import { formatPosition } from '#engine/game.ts';
import { mapped } from '#engine/result.ts';
import { readValued } from './valued.ts';

/** An author's position for a figure that shows values, as it reaches the island. */
export const valuedNotation = readBy((text) =>
  mapped(readValued(text), ({ start }) => formatPosition(start)),
);
