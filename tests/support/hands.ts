// Three ways to work the page. Each uses only its own device.
import { expect } from '@playwright/test';

const clocked = new WeakSet();

/** Lets `computersTurn` pass over the computer's pauses. Call it before the page loads. */
export async function skipPauses(page) {
  await page.clock.install();
  clocked.add(page);
}

export async function computersTurn(scope) {
  const [page, status] = [scope.page?.() ?? scope, scope.locator('.status')];
  await expect(async () => {
    if (clocked.has(page)) await page.clock.fastForward(1000);
    expect(await status.textContent()).not.toBe('Computer’s move');
  }).toPass({ intervals: [20], timeout: 30_000 });
}

async function matchAt(scope, pile, amount) {
  const row = scope.locator('button.pile').nth(pile);
  const size = Number(await row.locator('.size').textContent());
  return row.locator(`[data-match="${size - amount}"]`);
}

const stepButton = (stepper, up) =>
  stepper.locator('..').getByRole('button', { name: up ? 'more' : 'fewer' });

const takeButton = (scope) => scope.getByRole('button', { name: 'Take', exact: true });

export const mouse = {
  press: (target) => target.click(),
  mark: (piece) => piece.click(),
  takeMarked: (scope) => takeButton(scope).click(),
  choose: (list, label) => list.selectOption({ label }),
  nudge: (stepper, up) => stepButton(stepper, up).click(),
  async type(field, text) {
    await field.click();
    await field.fill(text);
  },
  take: async (scope, pile, amount) => (await matchAt(scope, pile, amount)).click(),
};

export const touch = {
  /** A tap on a small cell only previews it. */
  confirms: true,
  press: (target) => target.tap(),
  mark: (piece) => piece.tap(),
  takeMarked: (scope) => takeButton(scope).tap(),
  choose: mouse.choose,
  nudge: (stepper, up) => stepButton(stepper, up).tap(),
  async type(field, text) {
    await field.tap();
    await field.fill(text);
  },
  async take(scope, pile, amount) {
    const match = await matchAt(scope, pile, amount);
    await match.tap();
    await expect(scope.locator('.message')).toContainText(
      new RegExp(
        `Take ${amount} from pile ${pile + 1}, leaving|Split pile ${pile + 1} into \\d+ and ${amount}`,
      ),
    );
    await match.tap();
  },
};

/** Gets the focus to a target with Tab, and with arrows inside a board or a group. */
async function reach(target) {
  // Finding the target by its role again for each key would take longer than the key does.
  const handle = await target.elementHandle();
  for (let presses = 0; presses < 400; presses++) {
    const key = await handle.evaluate((goal) => {
      const here = document.activeElement;
      if (here === goal) return undefined;
      if (!goal.isConnected) return 'gone';
      const isAhead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
      const group = goal.closest('[role=toolbar], [role=grid], .segments');
      if (!group?.contains(here)) return isAhead ? 'Tab' : 'Shift+Tab';
      if (group.ariaOrientation === 'vertical') return isAhead ? 'ArrowDown' : 'ArrowUp';
      const [from, to] = [here, goal].map((cell) => cell.closest('[role=row]'));
      if (from !== to) return isAhead ? 'ArrowDown' : 'ArrowUp';
      return isAhead ? 'ArrowRight' : 'ArrowLeft';
    });
    if (!key) return;
    if (key === 'gone') return reach(target);
    await target.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${target}`);
}

async function pressOn(target, ...keys) {
  await reach(target);
  for (const key of keys) await target.page().keyboard.press(key);
  expect(
    await target.page().evaluate(() => document.activeElement.tagName),
    'the focus survives',
  ).not.toBe('BODY');
}

export async function setStepper(hand, stepper, value) {
  for (let now; (now = Number(await stepper.textContent())) !== value;) {
    await hand.nudge(stepper, now < value);
    await expect(stepper).not.toHaveText(String(now));
  }
}

export const keyboard = {
  async choose(list, label) {
    const place = (await list.locator('option').allTextContents()).indexOf(label);
    await pressOn(list, ...Array(place).fill('ArrowDown'));
  },
  press: async (target) =>
    pressOn(target, (await target.getAttribute('type')) === 'radio' ? 'Space' : 'Enter'),
  mark: (piece) => pressOn(piece, 'Space'),
  takeMarked: (scope) => scope.page().keyboard.press('Enter'),
  nudge: (stepper, up) => pressOn(stepper, up ? 'ArrowUp' : 'ArrowDown'),
  async type(field, text) {
    await pressOn(field, 'ControlOrMeta+a');
    await field.page().keyboard.type(text);
  },
  /** `presses` differs from the amount where the arrow skips amounts that are not allowed. */
  take: (scope, pile, amount, presses = amount) =>
    pressOn(scope.locator('button.pile').nth(pile), ...Array(presses).fill('ArrowLeft'), 'Enter'),
};
