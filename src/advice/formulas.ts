// What the adviser can do on the page itself. It loads this with its first such question.
export { answer } from '#engine/answer.ts';
export { chooseMove } from '#engine/opponents.ts';
export { review } from '#engine/review.ts';
