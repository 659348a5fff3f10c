import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createWorker, OEM, PSM, type Worker } from 'tesseract.js';
import { asPgm, greyPage, type GreyPage, negative, turned, withoutRules } from './grey-page';
import { legibleText, type ReadLine } from './legible-text';

/** Tesseract's ways to tell ink from ground. */
const THRESHOLD = { global: '0', local: '2' };
/** In degrees. Tesseract follows only lines that are nearly level, and a page in a photo rarely is. */
const TILTS = [20, -20];
/** No letter fits in less, and Tesseract's local threshold fails there. */
const LEAST_SIDE = 16;

/** Tesseract, with the English model that is installed beside it. */
export class TextReader {
  static async open(): Promise<TextReader> {
    const models = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'));
    const worker = await createWorker('eng', OEM.LSTM_ONLY, {
      // Without these two it downloads the model, and keeps a copy in the working directory.
      langPath: join(models, '4.0.0_best_int'),
      cacheMethod: 'none',
      // A failure also rejects its call. Without a handler it would be thrown a second time.
      errorHandler: () => undefined,
    });
    await worker.setParameters({
      tessedit_pageseg_mode: PSM.SPARSE_TEXT,
      debug_file: '/dev/null',
      user_defined_dpi: '200',
    });
    return new TextReader(worker);
  }

  private constructor(private readonly worker: Worker) {}

  async read(jpeg: Uint8Array): Promise<string> {
    const page = await greyPage(jpeg);
    if (Math.min(page.width, page.height) < LEAST_SIDE) return '';
    // A picture often has letters of both kinds, and lit unevenly. No one pass finds them all.
    let text = legibleText([
      await this.#lines(withoutRules(page), THRESHOLD.global),
      await this.#lines(page, THRESHOLD.local),
      await this.#lines(negative(page), THRESHOLD.local),
    ]);
    for (const tilt of TILTS) {
      text ||= legibleText([await this.#lines(await turned(page, tilt), THRESHOLD.local)]);
    }
    return text;
  }

  async #lines(page: GreyPage, threshold: string): Promise<ReadLine[]> {
    await this.worker.setParameters({ thresholding_method: threshold });
    const { data } = await this.worker.recognize(asPgm(page), {}, { text: false, blocks: true });
    const lines = (data.blocks ?? []).flatMap(({ paragraphs }) =>
      paragraphs.flatMap((paragraph) => paragraph.lines),
    );
    return lines.map(({ words }) => words);
  }
}
