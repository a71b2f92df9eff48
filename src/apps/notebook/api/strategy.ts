// A reader's strategy against every reply, from each position of a range.
import { after, formatPosition, type Move, type Outcome, type Position } from '#engine/game.ts';
import { capitalised, withCommas } from '#engine/words.ts';
import { MOST, type Emit, type OutputOf } from '../outputs.ts';
import { stillOf } from '../own/setup.ts';
import { functionOfAState } from './given.ts';
import { givenState, handleOf, type GamePosition } from './states.ts';
import { briefly } from './inspect.ts';
import { outcomeOf } from './judge.ts';
import { moveFrom, optionsOf } from './positions.ts';
import { identity, MOST_POSITIONS, rangeFrom } from './ranges.ts';
import { inWords, nameOf, showingFaults } from './checks.ts';

/** A moment of a game, and how it was reached. */
interface Moment {
  readonly position: Position;
  readonly isStrategysTurn: boolean;
  readonly came?: { readonly from: Moment; readonly move: Move };
}

const WORTH: Record<Outcome, number> = { loss: -1, draw: 0, win: 1 };
export const NOT_A_LOSS = 'That is a fault in the strategy, and does not count as a loss.';

/** What the strategy can force from here. */
const worthOf = ({ position, isStrategysTurn }: Moment): number =>
  WORTH[outcomeOf(position)] * (isStrategysTurn ? 1 : -1);

const isOver = ({ position: { game, state } }: Moment): boolean => !!game.ending(state);

function onward(from: Moment, move: Move): Moment {
  const position = after(from.position, move);
  return { position, isStrategysTurn: !from.isStrategysTurn, came: { from, move } };
}

/** All that a strategy can see: the order of piles, and on a board only the last of the moves. */
function seenAs({ position, isStrategysTurn }: Moment): string {
  const { history } = position.state as { history?: readonly string[] };
  const seen = history ? `${identity(position)} ${history.at(-1)}` : formatPosition(position);
  return `${isStrategysTurn} ${seen} ${history ? '' : identity(position)}`;
}

export function askStrategy(strategy: (state: unknown) => unknown, position: Position): Move {
  const given = strategy(givenState(position));
  const move = moveFrom(position, given);
  if (move.ok) return move.value;
  throw new Error(
    given === undefined
      ? 'Your strategy gave no move. It must return one, even where it cannot win.'
      : `Your strategy’s move is illegal. ${typeof given === 'string' ? `It gave ${briefly(given)}. ` : ''}${move.error}`,
  );
}

function perfectReply(moment: Moment): Moment {
  return optionsOf(moment.position)
    .map(({ move }) => onward(moment, move))
    .reduce((best, next) => (worthOf(next) < worthOf(best) ? next : best));
}

function momentsUpTo(end: Moment): Moment[] {
  const moments = [end];
  for (let { came } = end; came; { came } = came.from) moments.push(came.from);
  return moments.reverse();
}

function stepOf(moment: Moment, slip: Moment): OutputOf<'replay'>['steps'][number] {
  const { position, isStrategysTurn, came } = moment;
  const player = (isStrategy: boolean): string =>
    isStrategy ? 'your strategy' : 'the perfect player';
  const ending = worthOf(moment) < 0 ? 'Your strategy has lost' : 'A draw';
  const status = isOver(moment) ? ending : `${capitalised(player(isStrategysTurn))} to move`;
  const order = came?.from.position.game.describe(came.from.position.state, came.move);
  const words = order
    ? `${capitalised(player(!isStrategysTurn))} chose to ${order}.${moment === slip ? ' This is the mistake.' : ''}`
    : 'The game starts here.';
  return { setup: stillOf(position), status, words };
}

export function testStrategy(
  emit: Emit,
  given: unknown,
  range: unknown,
): { lostGame: GamePosition[] | null; checked: number } {
  const strategy = functionOfAState(given, 'The strategy');
  const { positions: starts, least } = rangeFrom(range);
  const seen = new Set<string>();
  let asked = 0;

  function strategysMove(moment: Moment, aboutFault = NOT_A_LOSS): Moment {
    const { position } = moment;
    asked++;
    return onward(
      moment,
      showingFaults(emit, position, aboutFault, () => askStrategy(strategy, position)),
    );
  }

  /** The moment after the earliest move that throws something away. */
  function slipFrom(start: Position): Moment | undefined {
    const waiting: Moment[] = [{ position: start, isStrategysTurn: outcomeOf(start) !== 'loss' }];
    for (const moment of waiting) {
      if (isOver(moment) || seen.has(seenAs(moment))) continue;
      if (seen.add(seenAs(moment)).size > 2 * MOST_POSITIONS) {
        throw new Error(
          `Play went through more than ${withCommas(2 * MOST_POSITIONS)} positions, which is the limit. Try a smaller range.`,
        );
      }
      if (moment.isStrategysTurn) {
        const next = strategysMove(moment);
        if (worthOf(next) < worthOf(moment)) return next;
        waiting.push(next);
      } else for (const { move } of optionsOf(moment.position)) waiting.push(onward(moment, move));
    }
    return undefined;
  }

  function report(start: Position, slip: Moment): GamePosition[] {
    const { from, move } = slip.came as Required<Moment>['came'];
    const order = from.position.game.describe(from.position.state, move);
    const mistake = (where = `At ${nameOf(from.position)}`): string =>
      `${where} it chose to ${order}, which throws away the ${worthOf(from) > 0 ? 'win' : 'draw'}.`;
    let end = slip;
    while (!isOver(end)) {
      end = end.isStrategysTurn
        ? strategysMove(end, `${NOT_A_LOSS} It had gone wrong before that. ${mistake()}`)
        : perfectReply(end);
    }
    const moments = momentsUpTo(end);
    const text = `The ${least} game that your strategy wrongly ${worthOf(end) < 0 ? 'loses' : 'draws'} starts from ${nameOf(start)}. ${from.came ? mistake() : mistake('There')}`;
    emit({ kind: 'report', tone: 'wrong', text });
    emit({ kind: 'replay', steps: moments.slice(0, MOST.steps).map((one) => stepOf(one, slip)) });
    if (moments.length > MOST.steps) {
      emit({ kind: 'notice', text: `The game was cut to its first ${MOST.steps} positions.` });
    }
    return moments.map(({ position }) => handleOf(position));
  }

  for (const [index, start] of starts.entries()) {
    const slip = slipFrom(start);
    if (slip) return { lostGame: report(start, slip), checked: index + 1 };
  }
  if (asked === 0) throw new Error('No game in this range gives the strategy a move to make.');
  const text = `Games wrongly lost: none up to here. From ${inWords(starts)}, your strategy took the better turn and never slipped, whatever the replies. That says nothing about any others.`;
  emit({ kind: 'report', tone: 'right', text });
  return { lostGame: null, checked: starts.length };
}
