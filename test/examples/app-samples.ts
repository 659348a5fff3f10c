import { launchChromium } from '#test/browser/chromium';
import { DOC_SECTIONS } from '#web/features/docs/sections';

const LANGUAGES = {
  Install: 'sh',
  Shell: 'sh',
  cURL: 'sh',
  JavaScript: 'js',
  Python: 'python',
  JSON: 'json',
};

export interface Sample {
  topic: string;
  label: string;
  language: string;
  code: string;
}

function shown(blocks: Element[]) {
  return blocks.map((block) => {
    const bar = block.previousElementSibling;
    return {
      topic: block.closest('section').querySelector('h2').textContent,
      label: (bar.querySelector('[aria-pressed=true]') ?? bar).textContent,
      code: block.textContent,
    };
  });
}

/** Every block of code that the app's docs show, under every tab. The reference has its own test. */
export async function readSamples(url: string): Promise<Sample[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ baseURL: url });
    await page.request.post('/auth/sign-up/email', {
      headers: { origin: url },
      data: { name: 'Ada', email: 'ada@example.com', password: 'a long password' },
    });

    const found = new Map<string, Sample>();
    for (const section of Object.values(DOC_SECTIONS)) {
      if (section === DOC_SECTIONS.endpoints) continue;
      await page.goto(section.to);
      await page.locator('pre').first().waitFor();
      const tabs = page.getByRole('group', { name: 'Language' }).first().getByRole('button');
      for (const tab of [undefined, ...(await tabs.all())]) {
        await tab?.click();
        for (const sample of await page.locator('pre').evaluateAll(shown)) {
          found.set(sample.topic + sample.code, { ...sample, language: LANGUAGES[sample.label] });
        }
      }
    }
    return [...found.values()];
  } finally {
    await browser.close();
  }
}
