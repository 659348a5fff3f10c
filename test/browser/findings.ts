import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';

/** The page itself, and every part of it that scrolls, apart from blocks of code. */
const SIDEWAYS_SCROLLERS = `[...document.querySelectorAll('html, div, nav, section')]
  .filter((element) => element.scrollWidth > element.clientWidth)
  .filter((element) => !element.parentElement || getComputedStyle(element).overflowX === 'auto')
  .map((element) => element.outerHTML.slice(0, 120))`;

export async function findingsOn(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return [
    ...grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...(await page.evaluate<string[]>(SIDEWAYS_SCROLLERS)).map(
      (html) => `scrolls sideways: ${html}`,
    ),
  ];
}
