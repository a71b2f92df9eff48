import { writeLink } from '#apps/notebook/links.ts';
import { expect } from './browser.ts';

export const code = (source) => ({ kind: 'code', source });
export const text = (source) => ({ kind: 'text', source });

export const linkTo = (cells, title = 'Trial') => `notebook/#${writeLink({ title, cells }).value}`;

export const cellOf = (page, number) => page.locator('.notebook-cell').nth(number - 1);
export const outputOf = (page, number) => cellOf(page, number).locator('.outputs');
export const editorOf = (page, number) =>
  page.getByLabel(`Code of cell ${number}`, { exact: true });

export async function runAll(page) {
  await page.getByRole('button', { name: 'Run all' }).click();
  await expect(page.getByRole('button', { name: 'Stop', exact: true })).toBeHidden();
}

export async function runCode(page, number, source) {
  await editorOf(page, number).fill(source);
  await page.keyboard.press('Control+Enter');
}
