// Plays against the sceptic: in Node by the model, and in a browser on the board.
import { debate, GO_ON, unanswered } from '#activities/sceptic/debate.ts';
import { ARGUMENTS } from '#activities/sceptic/model.ts';
import { indices } from '#engine/iterables.ts';

/** Everything that a student could answer now. */
export function answersTo({ now }) {
  if (now.is !== 'turn') return [GO_ON];
  const { targets = [], buttons = [], number } = now.turn;
  return [...targets, ...buttons, ...indices(number ? number.most + 1 : 0).map(String)];
}

export const rightAnswers = (standing) =>
  answersTo(standing).filter((answer) => !standing.now.turn?.refute(answer));

/** Each standing of a debate with the answer that `choose` gives to it, until the sceptic is convinced. */
export function* played(argument, seed, choose) {
  const running = debate(argument, seed);
  for (let standing = running.next().value; standing.now.is !== 'convinced';) {
    const answer = choose(standing);
    yield { standing, answer };
    standing = running.next(answer).value;
  }
}

/** One slip at the first chance, and then right answers to the end. */
function withOneSlip(name, seed) {
  const choose = (standing) => {
    const right = rightAnswers(standing);
    const wrong = answersTo(standing).find((answer) => !right.includes(answer));
    return standing.slips.length === 0 && wrong ? wrong : right.at(-1);
  };
  return [...played(ARGUMENTS[name], seed, choose)];
}

/** Responses, and whether each is right. */
export function scepticAnswers({ argument }, { seed } = unanswered(1)) {
  const answers = withOneSlip(argument, seed).map(({ answer }) => answer);
  return [
    [{ answers }, true],
    [{ answers: answers.slice(0, -1) }, false],
  ];
}

export async function argue(hand, scope, { argument }) {
  for (const { standing, answer } of withOneSlip(argument, 1)) {
    const { turn } = standing.now;
    if (!turn) await hand.press(scope.locator('.task .primary'));
    else if (turn.targets?.includes(answer))
      await hand.press(scope.locator(`[data-answer="${answer}"]`));
    else if (turn.buttons?.includes(answer))
      await hand.press(scope.getByRole('button', { name: answer, exact: true }));
    else {
      await hand.type(scope.getByRole('textbox'), answer);
      await hand.press(scope.getByRole('button', { name: 'Answer' }));
    }
  }
}
