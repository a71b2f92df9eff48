// All that can leave the sandbox. The page checks each message against these, and draws it itself.
import * as v from 'valibot';
import { runSchema } from '#games/hex/figures/stealing/run.ts';
import { TABLE_CAPACITY } from '#games/nim/capacity.ts';
import { SetupSchema } from './own/setup.ts';

/** What one run of one cell may show. */
export const MOST = {
  lines: 500,
  displays: 40,
  letters: 20_000,
  /** Of the JSON for all its outputs together. */
  bytes: 8_000_000,
  rows: 200,
  columns: 30,
  lettersInATableCell: 200,
  points: 20_000,
  series: 6,
  values: 200_000,
  gridSide: 101,
  graphPositions: 64,
  graphMoves: 300,
  steps: 200,
};

const upTo = <Item extends v.GenericSchema>(
  most: number,
  item: Item,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> => v.pipe(v.array(item), v.maxLength(most));
const wholeUpTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const text = v.pipe(v.string(), v.maxLength(MOST.letters + 1));
const short = v.pipe(v.string(), v.maxLength(MOST.lettersInATableCell + 1));
const finite = v.pipe(v.number(), v.minValue(-1e300), v.maxValue(1e300));
const whole = wholeUpTo(2 ** 32 - 1);
const point = v.object({ x: finite, y: finite });

const GraphSchema = v.object({
  kind: v.picklist(['graph']),
  /** A spot's name is its place in this list. */
  spots: upTo(
    MOST.graphPositions,
    v.object({
      label: short,
      outcome: v.picklist(['win', 'loss', 'draw']),
      value: v.optional(short),
      next: upTo(MOST.graphPositions, wholeUpTo(MOST.graphPositions)),
    }),
  ),
  layout: v.object({
    width: finite,
    height: finite,
    nodeWidth: finite,
    nodeHeight: finite,
    centres: upTo(MOST.graphPositions, point),
    arrows: v.pipe(
      upTo(MOST.graphMoves, v.object({ from: short, path: v.pipe(text, v.regex(/^[MQ\d -]+$/)) })),
      v.check((arrows) => new Set(arrows.map(({ path }) => path)).size === arrows.length),
    ),
  }),
});

export const OutputSchema = v.union([
  v.object({ kind: v.picklist(['log', 'value', 'notice']), text }),
  v.object({ kind: v.picklist(['report']), tone: v.picklist(['right', 'wrong', 'note']), text }),
  v.object({
    kind: v.picklist(['error']),
    text,
    /** The id of the cell where it arose, which may not be the one that was run. */
    cell: whole,
    line: v.optional(whole),
    /** The name that was used before any cell had made it. */
    unknownName: v.optional(short),
  }),
  v.object({ kind: v.picklist(['board']), setup: SetupSchema, explains: v.optional(v.boolean()) }),
  v.object({
    kind: v.picklist(['replay']),
    steps: v.pipe(
      upTo(MOST.steps, v.object({ setup: SetupSchema, status: short, words: text })),
      v.minLength(1),
    ),
  }),
  v.object({
    kind: v.picklist(['stealing']),
    run: runSchema('black'),
  }),
  v.object({
    kind: v.picklist(['binary']),
    piles: upTo(TABLE_CAPACITY.piles, wholeUpTo(TABLE_CAPACITY.size)),
  }),
  v.object({
    kind: v.picklist(['table']),
    head: upTo(MOST.columns, short),
    rows: upTo(MOST.rows, upTo(MOST.columns, short)),
  }),
  v.object({
    kind: v.picklist(['values']),
    values: v.pipe(upTo(MOST.values, whole), v.minLength(1)),
  }),
  v.object({
    kind: v.picklist(['plot']),
    series: upTo(
      MOST.series,
      v.object({
        name: short,
        isLine: v.boolean(),
        points: upTo(MOST.points, point),
      }),
    ),
  }),
  /** A letter a position: w, l or d. */
  v.object({
    kind: v.picklist(['grid']),
    rows: upTo(MOST.gridSide, v.pipe(v.string(), v.regex(/^[wld]+$/), v.maxLength(MOST.gridSide))),
  }),
  GraphSchema,
]);

export type Output = v.InferOutput<typeof OutputSchema>;
export type OutputOf<Kind extends Output['kind']> = Output & { kind: Kind };
export type Emit = (output: Output) => void;

/** Asks for a cell to be run. */
export interface Request {
  readonly run: number;
  readonly cell: number;
  readonly source: string;
}

/** A reply with no output says that the run is over. */
export const ReplySchema = v.object({ run: whole, output: v.optional(OutputSchema) });
export type Reply = v.InferOutput<typeof ReplySchema>;

export function cutTo(most: number, whole: string): string {
  return whole.length > most ? `${whole.slice(0, most)}…` : whole;
}

const SENTENCES: readonly string[] = ['log', 'value', 'notice', 'report', 'error'];

/**
 * Returns a function that says whether one more output of a run fits. The sandbox cuts by it, and the
 * page, which trusts nothing from there, counts again. `spare` is room for the last words.
 */
export function allowance(spare = 0): (output: Output, bytes: number) => boolean {
  let lines = MOST.lines + spare;
  let displays = MOST.displays;
  let bytesLeft = MOST.bytes + spare * 8 * MOST.letters;
  return ({ kind }, bytes) => {
    if (SENTENCES.includes(kind)) lines--;
    else displays--;
    bytesLeft -= bytes;
    return lines >= 0 && displays >= 0 && bytesLeft >= 0;
  };
}
