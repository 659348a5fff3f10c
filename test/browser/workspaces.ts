import type { Page } from 'playwright-core';
import { expectText } from './app';

export const switcher = (page: Page) => page.getByRole('button', { name: /^Workspace:/ });

export async function switchTo(page: Page, name: string): Promise<void> {
  await switcher(page).click();
  await page.getByRole('menuitemradio', { name, exact: true }).click();
  await expectText(switcher(page), name);
}
