import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  feedback,
  hurry,
  PHONE,
  test,
} from '../support/browser.ts';
import {
  cellOf,
  code,
  editorOf,
  linkTo,
  outputOf,
  runAll,
  runCode,
  text,
} from '../support/notebookPage.ts';

const SQUARES = 'const squares = game((n) => range(1, Math.sqrt(n)).map((k) => n - k * k));';
const titleOf = (page) => page.getByLabel('Title');
const library = (page) =>
  page.locator('section', { hasText: 'Your notebooks' }).getByRole('listitem');

test('a student writes a notebook by keyboard alone, and finds it again', async ({ page }) => {
  const { keyboard } = page;
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  await hurry(page);
  await page.goto('notebook/');
  await expect(cellOf(page, 1).locator('.katex')).toBeVisible();
  await expect(cellOf(page, 2)).toContainText('Winning move: take 2 from pile 1.');

  // Tab reaches the editor, and leaves it again.
  const editor = editorOf(page, 4);
  for (let tabs = 0; tabs < 60; tabs++) {
    if (await editor.evaluate((element) => element === document.activeElement)) break;
    await press('Tab');
  }
  await press('Tab');
  await expect(button(page, 'Run cell 4')).toBeFocused();
  await press('Shift+Tab', 'Shift+Enter');
  await expect(outputOf(page, 4).locator('.value')).toHaveText('0');
  await expect(outputOf(page, 4).getByRole('slider')).toBeVisible();

  // The reader's own game, against the perfect player.
  await outputOf(page, 4).locator('button.pile').focus();
  await press('3', 'Enter');
  await expect(outputOf(page, 4)).toContainText('It moves to 19, 16, 11 or 4');
  await press('Escape', '4', 'Enter');
  await expect(outputOf(page, 4).locator('.message')).toContainText('The computer took');
  await expect(outputOf(page, 4).locator('.pile .size')).toHaveText(/^(0|7|12|15)$/);

  await editor.focus();
  await press('Escape', 'b');
  await keyboard.type('const pile: number = nimS');
  // The list ignores a key that comes just as it opens.
  await page.getByRole('option', { name: /^nimSum/ }).click();
  await keyboard.type('(1, 3, 6, 11)');
  await press('Alt+Enter');
  await keyboard.type('[pile, wins(squares(pile))]');
  await press('Shift+Enter');
  await expect(outputOf(page, 6)).toHaveText('[15, false]');
  await editorOf(page, 5).fill('');
  await keyboard.type('let c = pile + b');
  await expect(page.getByRole('option', { name: /^binary/ }).first()).toBeVisible();
  await press('Enter', 'c');
  await expect(editorOf(page, 5).locator('.cm-line')).toHaveText(['let c = pile + b', 'c']);
  await editorOf(page, 5).fill('const pile = 16');
  await expect(cellOf(page, 5)).toContainText('Stale: the code has changed');
  await expect(cellOf(page, 6)).toContainText('Stale: a cell above');
  await press('Shift+Enter', 'Shift+Enter');
  await expect(outputOf(page, 6)).toHaveText('[16, true]');
  await expect(page.getByText('Stale:')).toHaveCount(0);

  await press('Escape', 'p');
  await keyboard.type('hex 3 a1');
  await expect(cellOf(page, 7)).toContainText('Winning move: b2.');
  await keyboard.type(' a1');
  await expect(cellOf(page, 7).locator('.error')).toContainText('already taken');
  await expect(cellOf(page, 7).getByRole('grid')).toBeVisible();
  await press('Escape', 't');
  await keyboard.type('## Found: $x^2$');
  await press('Shift+Enter', 'Alt+ArrowUp');
  await expect(cellOf(page, 7).getByRole('heading')).toContainText('Found');
  await expect(cellOf(page, 7)).toBeFocused();
  await press('d', 'd');
  await expect(page.locator('.notebook-cell')).toHaveCount(7);
  await press('z');
  await expect(cellOf(page, 7).getByRole('heading')).toContainText('Found');
  // Whatever has scrolled half under the bar would count as too small to press.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);

  await page.reload();
  await expect(page.locator('.notebook-cell')).toHaveCount(8);
  await expect(outputOf(page, 6)).toHaveText('[16, true]');
  await expect(cellOf(page, 6)).toContainText('from an earlier run');
  await expect(page.locator('iframe')).toHaveCount(0);
  await runCode(page, 6, 'fresh = 1');
  await expect(outputOf(page, 6)).toContainText('write let fresh');
  await expect(button(page, 'Run the cells above first')).toHaveCount(0);
  await runCode(page, 6, '[pile, wins(squares(pile))]');
  await expect(outputOf(page, 6)).toContainText('Cell 6, line 1: ReferenceError');
  await button(page, 'Run the cells above first').click();
  await expect(outputOf(page, 6)).toHaveText('[16, true]');

  await page.emulateMedia({ media: 'print' });
  await expect(cellOf(page, 5).locator('pre')).toHaveText('const pile = 16', {
    useInnerText: true,
  });
  await expect(outputOf(page, 6)).toBeVisible();
  await expect(page.locator('.side')).toBeHidden();
});

test.describe(() => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('every display fits a phone and is accessible, and cells work by touch', async ({
    page,
  }) => {
    await hurry(page);
    await page.goto(
      linkTo([
        code(
          `${SQUARES} graph(squares(5)); grid('wythoff 9 9'); binaryTable(1, 3); plot([2, 1]); table([[1, 2]])`,
        ),
        code(
          'const halves = game(([a, b]) => (a ? [[a - 1, b + 1]] : []), { name: "Halves" })\nboard(sum(halves(2, 0), "nim 2"))',
        ),
        code(
          "testConjecture(([a, b]) => a === b, 'nim 5 5'); testConjecture(([a, b]) => a === b, 'wythoff 5 5')",
        ),
        code('testStrategy((n) => n - 1, squares(9))'),
        code('steal((hex) => hex.empty.at(-1))'),
        code("testStrategy(() => 'z9', ['hex 2'])"),
      ]),
    );
    await runAll(page);
    await expect(outputOf(page, 1)).toContainText('5 is losing, with value 0. It moves to 4 or 1.');
    await expect(outputOf(page, 1)).toContainText('0-0, 1-2, 2-1, 3-5, 4-7, 5-3, 7-4.');
    await expect(outputOf(page, 3)).toContainText(
      /none up to here.*counter-example is wythoff 1 1/s,
    );
    await expect(outputOf(page, 3).locator('.board')).toBeVisible();
    await button(outputOf(page, 4), 'End').tap();
    await expect(outputOf(page, 4)).toContainText(/starts from 4.*Your strategy has lost/s);
    await expect(outputOf(page, 5)).toContainText(/Your strategy loses the \w+ game, to a Thief/);
    await expect(outputOf(page, 5).locator('[data-side]')).toHaveCount(2);
    await expect(outputOf(page, 6)).toContainText(
      /does not count as a loss.*Cell 6, line 1: .*illegal/s,
    );
    await expect(outputOf(page, 6).getByRole('grid')).toBeVisible();

    // The computer has just one winning reply.
    const sum = outputOf(page, 2);
    await button(sum, '1-1').tap();
    await expect(sum.locator('.message').last()).toContainText(
      'The computer took 1 from pile 1 in game B',
    );
    await button(sum, '0-2').tap();
    await expect(sum.locator('.status')).toHaveText('The computer wins');

    await editorOf(page, 6).tap();
    await button(cellOf(page, 6), 'Move up').tap();
    await button(cellOf(page, 5), 'Delete').tap();
    await button(page, 'Undo delete').tap();
    await expect(editorOf(page, 5)).toContainText('z9');
    await expectNoSidewaysScroll(page);
    // Axe would count a button that is half way under the sticky bar as too small.
    await page.evaluate(() => scrollTo(0, 0));
    await expectAccessible(page);
  });
});

test('code from a link waits to be asked, and then reaches no network, page or storage', async ({
  page,
  faults,
}) => {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end();
  }).listen(0, '127.0.0.1');
  server.on('upgrade', (request, socket) => heard.push(request.url) && socket.destroy());
  await once(server, 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const url = `http://${host}/code`;
  const markup = `<img src="${url}" onerror="document.title = 'Run'">`;
  const ways = {
    fetch: `fetch('${url}', { mode: 'no-cors' })`,
    request: `{ const one = new XMLHttpRequest(); one.open('GET', '${url}', false); one.send() }`,
    script: `importScripts('${url}')`,
    module: `import('${url}')`,
    font: `new FontFace('a', 'url(${url})').load()`,
    socket: `opened(new WebSocket('ws://${host}/code'))`,
    events: `opened(new EventSource('${url}'))`,
    database: `indexedDB.open('a')`,
    storage: 'localStorage.length',
    page: 'parent.document',
  };
  const tries = Object.entries(ways).map(
    ([name, way]) =>
      `await (async () => ${way})().then(() => show('${name} got through'), () => {});`,
  );

  try {
    await page.goto(
      linkTo([
        text(
          `${markup} ![](${url}) [go](javascript:alert(1)) $\\href{${url}}{a} \\includegraphics{${url}}$`,
        ),
        code(`const opened = (one) => new Promise((onopen, onerror) => Object.assign(one, { onopen, onerror }));
          ${tries.join('\n')}
          origin`),
        code(`show(\`${markup}\`); table([[\`${markup}\`]]); board(game(() => [])(\`${markup}\`))`),
        // The page checks a reply even when the code has got between it and the sandbox's own checks.
        code(`JSON.stringify = () => '{"run":3,"output":{"kind":"html"}}'; 1`),
      ]),
    );
    await expect(feedback(page)).toContainText('None of its code has run');
    await expect(cellOf(page, 1)).toContainText(markup);
    await page.reload();
    await expect(feedback(page)).toContainText('None of its code has run');
    await expect(page.locator('.outputs, iframe')).toHaveCount(0);

    await button(page, 'Run cell 2').click();
    await expect(outputOf(page, 2)).toHaveText('"null"');
    await expect(page.locator('iframe')).toHaveAttribute('sandbox', 'allow-scripts');
    await button(page, 'Run cell 3').click();
    await expect(outputOf(page, 3).getByRole('cell')).toHaveText(markup);
    await button(page, 'Run cell 4').click();
    await expect(outputOf(page, 4)).toContainText('does not accept');
    await expect(
      page.locator('.notebook-cell img, .notebook-cell a[href^="javascript"], .katex a'),
    ).toHaveCount(0);

    // The server does hear a request that nothing forbids.
    await page.evaluate((control) => fetch(control), `http://${host}/control`);
    expect(heard).toEqual(['/control']);
    // The browser reports each refusal, and nothing else may have gone wrong.
    const isRefusal = (fault) => /Content Security Policy/.test(fault);
    faults.splice(0, faults.length, ...faults.filter((fault) => !isRefusal(fault)));
  } finally {
    server.close();
  }
});

test('an endless loop can be stopped, huge output is cut, and an error has its place', async ({
  page,
}) => {
  await page.goto(
    linkTo([
      code('function bad() {\n  return null.size\n}'),
      code('for (;;) console.log("again")'),
      code(''),
    ]),
  );
  await button(page, 'Run all').click();
  await expect(outputOf(page, 2)).toContainText('The output was cut here');
  await editorOf(page, 3).pressSequentially('1 + bad()');
  await button(page, 'Stop').click();
  await expect(button(page, 'Stop')).toBeHidden();
  await expect(outputOf(page, 2)).toContainText('Stopped');
  await expect(editorOf(page, 2)).toHaveText('for (;;) console.log("again")');
  await expect.poll(() => page.workers().length).toBe(0);
  await runCode(page, 2, '2');
  await expect(outputOf(page, 2)).toHaveText('2');
  await runAll(page);
  await expect(outputOf(page, 3)).toContainText('Cell 1, line 2: TypeError');
  await runCode(page, 3, 'setTimeout(() => show("later")), 1');
  await expect(outputOf(page, 3)).toContainText('later');
  await runCode(page, 3, 'Array(1e9).fill(0)');
  await expect(outputOf(page, 3)).toContainText('grew past 400 MB');
  await runCode(page, 3, 'grundy(game((n) => [1 - n])(0))');
  await expect(outputOf(page, 3)).toContainText('This rule can loop: 0 → 1 → 0');
});

test('work is kept through files, links and a second tab', async ({ page, context }) => {
  await page.goto(linkTo([code('1')], 'Shared'));
  await titleOf(page).fill('Mine');
  const other = await context.newPage();
  await other.goto('notebook/');
  await editorOf(other, 1).fill('22');
  await expect(editorOf(page, 1)).toHaveText('22');
  await button(page, 'Add code').click();
  await page.keyboard.type('33');
  await expect(editorOf(other, 2)).toHaveText('33');

  await button(page, 'Share').click();
  const link = await page.getByLabel('Link, for this computer only').inputValue();
  await expect(page.getByRole('dialog')).toContainText(/No other device.*choose Export/s);
  await other.goto(link);
  await expect(feedback(other)).toContainText('came from a link');
  await editorOf(other, 1).fill('44');
  await expect(library(page)).toHaveCount(2);
  await page.reload();
  await expect(editorOf(page, 1)).toHaveText('22');

  const saving = page.waitForEvent('download');
  await button(page, 'Export').click();
  const buffer = readFileSync(await (await saving).path());
  await button(page, 'Delete this one').click();
  await expect(editorOf(page, 1)).toHaveText('44');
  const choose = (bytes) =>
    page
      .locator('[type="file"]')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: bytes });
  await choose(buffer.subarray(0, 90));
  await expect(page.locator('.notices')).toContainText('cut off');
  await expect(editorOf(page, 1)).toHaveText('44');
  await choose(buffer);
  await expect(editorOf(page, 1)).toHaveText('22');
  await expect(feedback(page).last()).toContainText('None of its code has run');
  await page.goto(link.slice(0, -20));
  await expect(page.locator('.notices')).toContainText('This link could not be opened');
  await expect(editorOf(page, 1)).toHaveText('22');

  await button(page, 'Delete this one').click();
  for (const left of [2, 1]) {
    await expect(button(page, 'Bring it back')).toHaveCount(left);
    await button(page, 'Bring it back').first().click();
  }
  await expect(library(page)).toHaveCount(3);
});

test('with storage blocked, the notebook works and says that it is not saved', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await page.goto(linkTo([code('mex(0, 1)')]));
  await expect(feedback(page).first()).toContainText('Not saved');
  await runAll(page);
  await expect(outputOf(page, 1)).toHaveText('2');
});

test('a lesson leads to its starter, and a figure or a game opens as it stands', async ({
  page,
}) => {
  const field = page.getByLabel('Position of cell 2');
  await page.goto('lessons/stealing-a-strategy/');
  await page.getByLabel('Show the whole lesson').check();
  await page.getByRole('link', { name: 'Steal my Hex strategy' }).click();
  await expect(titleOf(page)).toHaveValue('Steal my Hex strategy');
  await runAll(page);
  await expect(page.locator('.report')).toHaveCount(3);

  await page.goto('figures/dont-take-the-last-match/singles/');
  await expect(page.locator('astro-island')).not.toHaveAttribute('ssr');
  await page.locator('[data-match]').first().click();
  await expect(page.locator('.message')).toContainText('took 1');
  await page.getByRole('link', { name: 'in a notebook' }).click();
  await expect(field).toHaveValue('nim misere 0 1 1 1 1');

  await page.goto('play/#hex+3&opponent=person&moves=b2&hints=off');
  await expect(page.locator('.message')).toContainText('b2');
  await expect(page.getByRole('link', { name: 'in a notebook' })).toHaveCount(0);
  await page.goto('play/#hex+3&opponent=person&moves=b2,a1');
  await expect(page.locator('.message')).toContainText('a1');
  await page.getByRole('link', { name: 'in a notebook' }).click();
  await expect(field).toHaveValue('hex 3 b2 a1');
});
