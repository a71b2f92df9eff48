// The long run of the monkey. SEEDS=7,8,9 tries others, and -g picks pages by their path.
import { PHONE, test } from '../support/browser.ts';
import { EVERY_PAGE, ONE_OF_EACH_KIND } from '../support/builtPages.ts';
import { admitMonkey, runMonkey } from '../support/monkey.ts';

const SEEDS = (process.env.SEEDS ?? '2,3').split(',').map(Number);

const GAMES = [
  ...'nim+misere+1+1+2 hex+4 hex:swap+3 hex+misere+3 hex+9 chomp+4x3 tictactoe split+9'.split(' '),
  ...'kayles+2+5 circle+misere+7 circle:closing+5 wythoff+3+5 twentyone+0 multiheap+1+3+5'.split(
    ' ',
  ),
  ...'subtraction:2,5+9+60 pocket+1+2+pocket=2 nim+3+%2B+chomp+2+2+%2B+kayles+4'.split(' '),
].map((position) => `play/#${position}`);

function actionsOn(path) {
  if (/^(play|notebook|explore|prove|records|puzzles|steal|worksheet)\/$/.test(path)) return 240;
  return ONE_OF_EACH_KIND.includes(path) || GAMES.includes(path) ? 72 : 24;
}

for (const seed of SEEDS) {
  const isOnPhone = seed % 2 === 1;
  test.describe(`seed ${seed}, on a ${isOnPhone ? 'phone' : 'desktop'}`, () => {
    test.use(isOnPhone ? PHONE : {});
    for (const path of [...EVERY_PAGE, ...GAMES]) {
      test(`/${path}`, async ({ page, faults }) => {
        await admitMonkey(page);
        await runMonkey(page, faults, { path, seed, actions: actionsOn(path) });
      });
    }
  });
}
