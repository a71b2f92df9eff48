// Zermelo's theorem: every position can be labelled from its choices, and the top's label can be kept.
import { indices } from '#engine/iterables.ts';
import { between, shuffled, type Random } from '#engine/random.ts';
import { oneOf, type Argument, type Turns } from '../argument.ts';
import {
  fan,
  idsOf,
  inRow,
  LEVEL,
  lighting,
  SHEET,
  type Face,
  type Spot,
  type Spots,
} from '../boards/spots.ts';

type Player = 'White' | 'Black';

interface Node {
  /** "A", "A2", "A21": each digit is a choice. */
  readonly id: string;
  readonly mover: Player;
  readonly winner: Player;
  readonly choices: readonly Node[];
}

const other = (player: Player): Player => (player === 'White' ? 'Black' : 'White');
const everyNode = (node: Node): Node[] => [node, ...node.choices.flatMap(everyNode)];

/** The hardest case: a player who can win has one good choice, outvoted by the bad ones. */
function grow(
  id: string,
  mover: Player,
  winner: Player,
  widths: readonly number[],
  random: Random,
): Node {
  const [width = 0, ...below] = widths;
  const good = winner === mover ? between(0, width - 1, random) : -1;
  const choices = indices(width).map((at) =>
    grow(`${id}${at + 1}`, other(mover), at === good ? mover : other(mover), below, random),
  );
  return { id, mover, winner, choices };
}

const drawPlayer = (random: Random): Player => oneOf(['White', 'Black'], random);

function faceOf({ id, winner }: Node, isLabelled = true): Face {
  const place = id.length === 1 ? 'The top' : `Choice ${[...id.slice(1)].join(' then ')}`;
  if (!isLabelled) return { id, text: '?', tone: 'empty', label: `${place}, blank` };
  return {
    id,
    text: winner.charAt(0),
    tone: winner === 'White' ? 'white' : 'black',
    label: `${place}, labelled ${winner}`,
  };
}

function treeScene(top: Node, blank: ReadonlySet<Node>): Spots {
  const lay = (node: Node, left: number, room: number, y: number, from?: string): Spot[] => [
    { ...faceOf(node, !blank.has(node)), x: left + room / 2, y, width: Math.min(room, 3), from },
    ...node.choices.flatMap((choice, at, { length }) =>
      lay(choice, left + (at * room) / length, room / length, y + LEVEL - 0.3, node.id),
    ),
  ];
  return { spots: lay(top, 0, SHEET, 0) };
}

/** Fills in one blank whose choices are labelled. */
function* label(sceptic: string, top: Node, node: Node, blank: Set<Node>): Turns<Spots, void> {
  const { mover, winner, choices } = node;
  const scene = lighting(treeScene(top, blank), node.id);
  const none = `There is none: label it ${other(mover)}`;
  yield {
    sceptic: `${sceptic} It is ${mover}’s move there.`,
    ask: `Point to a choice that lets you label it ${mover}.`,
    scene,
    targets: choices.map(({ id }) => id),
    buttons: [none],
    refute(answer) {
      const good = choices.find((choice) => choice.winner === mover);
      if (answer === (good?.id ?? none)) return undefined;
      return answer === none
        ? {
            mistake: 'outvoted',
            text: `It is not a vote. ${winner} does the choosing, and one good choice is enough.`,
            scene: lighting(scene, node.id, good?.id ?? ''),
          }
        : {
            mistake: 'bad-choice',
            text: `That choice is labelled ${other(mover)}, so ${mover} would lose by it.`,
            scene: lighting(scene, node.id, answer),
          };
    },
  };
  blank.delete(node);
}

function* labelAll(random: Random): Turns<Spots> {
  const mover = drawPlayer(random);
  const top = grow('A', mover, mover, [3, 3], random);
  const blank = new Set([top, ...top.choices]);
  for (const [turn, node] of shuffled(top.choices, random).entries())
    yield* label(
      turn ? 'Now I pick this one.' : 'I choose this game, and the ringed position.',
      top,
      node,
      blank,
    );
  yield* label('Now I pick the top.', top, top, blank);
  return {
    text: `Every position has its label, and the top is ${top.winner}’s.`,
    scene: treeScene(top, blank),
  };
}

function* neverStuck(random: Random): Turns<Spots> {
  const top = grow('A', drawPlayer(random), drawPlayer(random), [2, 2, 2], random);
  const inner = everyNode(top).filter(({ choices }) => choices.length > 0);
  const lowest = shuffled(
    inner.filter(({ id }) => id.length === 3),
    random,
  );
  const blank = new Set(inner.filter((node) => !lowest.slice(0, 3).includes(node)));
  for (const turn of indices(2)) {
    const scene = treeScene(top, blank);
    const byId = (id: string): Node => inner.find((node) => node.id === id) as Node;
    const chosen = yield {
      sceptic: turn
        ? 'That is one blank fewer. I say that you are stuck now.'
        : 'I choose this half-labelled tree. I say that every blank is waiting for another.',
      ask: 'Point to a blank whose choices are all labelled.',
      scene,
      targets: [...blank].map(({ id }) => id),
      refute(answer) {
        const waiting = byId(answer).choices.find((choice) => blank.has(choice));
        return (
          waiting && {
            mistake: 'too-high',
            text: 'One of its choices is still blank. Look lower.',
            scene: lighting(scene, answer, waiting.id),
          }
        );
      },
    };
    yield* label('Then label it.', top, byId(chosen), blank);
  }
  return {
    text: 'The tree is finite, so some blank is lowest, and it waits for nothing.',
    scene: treeScene(top, blank),
  };
}

/** The tree is too large to see whole, so only the labels next in reach can guide the student. */
function* keepTheLabel(random: Random): Turns<Spots> {
  const you = drawPlayer(random);
  let scene: Spots = { spots: [] };
  for (const turn of indices(3)) {
    const top = grow('A', other(you), you, [3, 6], random);
    const picked = oneOf(top.choices, random);
    const faces = picked.choices.map((choice) => ({ ...faceOf(choice), from: picked.id }));
    const shown = {
      spots: [
        ...fan(
          0,
          faceOf(top),
          top.choices.map((choice) => faceOf(choice)),
        ),
        ...inRow(2 * LEVEL, faces),
      ],
    };
    const chosen = yield {
      sceptic: turn
        ? `Your move is now at the top. All my choices are labelled ${you}, and I choose the marked one.`
        : `You are ${you}, at the top of a huge tree. I move first, and choose the marked position.`,
      ask: `Point to a move that keeps ${you}’s win certain.`,
      scene: lighting(shown, picked.id),
      targets: idsOf(faces),
      refute: (answer) =>
        picked.choices.some(({ id, winner }) => id === answer && winner === you)
          ? undefined
          : {
              mistake: 'left-the-label',
              text: `That is labelled ${other(you)}. Now I stay on my labels, and win.`,
              scene: lighting(shown, picked.id, answer),
            },
    };
    scene = lighting(shown, picked.id, chosen);
  }
  return { text: `I can never get off ${you}’s labels, and the game must reach a leaf.`, scene };
}

export const zermelo: Argument<Spots> = {
  rounds: [
    {
      line: 'A position is the mover’s if some choice is, and otherwise the opponent’s.',
      play: labelAll,
    },
    { line: 'A lowest blank can always be labelled, so in the end the top is.', play: neverStuck },
    {
      line: 'The top’s owner always has some move that keeps the label, and every reply keeps it.',
      play: keepTheLabel,
    },
  ],
  conclusion: 'So that player has a winning strategy.',
};
