import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { createWorker, OEM, PSM, type Worker } from 'tesseract.js';
import { ModelRefusalError } from '#core/ports/models';
import { legibleText, type ReadLine } from './legible-text';

// No image is seen twice.
sharp.cache(false);

/** A screen's letters are too small for Tesseract as they are. */
const LONGEST_SIDE = 1600;
const MOST_ENLARGEMENT = 2;

/** Tesseract's ways to tell ink from ground. */
const THRESHOLD = { global: '0', local: '2' };

/** The ground is taken to be whichever of light and dark there is more of. */
async function greyPages(jpeg: Uint8Array): Promise<[usual: Buffer, inverted: Buffer]> {
  try {
    const { width, height } = await sharp(jpeg).metadata();
    const scale = Math.min(LONGEST_SIDE / Math.max(width, height), MOST_ENLARGEMENT);
    const { data, info } = await sharp(jpeg)
      .resize(Math.ceil(width * scale))
      .greyscale()
      .raw()
      .toBuffer({ resolveWithObject: true });
    const header = Buffer.from(`P5 ${info.width} ${info.height} 255\n`);
    const asIs = Buffer.concat([header, data]);
    const negative = Buffer.concat([header, data.map((value) => 255 - value)]);
    const isDark = data.reduce((sum, value) => sum + value, 0) < 128 * data.length;
    return isDark ? [negative, asIs] : [asIs, negative];
  } catch (cause) {
    throw new ModelRefusalError('The image cannot be decoded', { cause });
  }
}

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
    const [usual, inverted] = await greyPages(jpeg);
    // A picture often has letters of both kinds, and lit unevenly. No one pass finds them all.
    return legibleText([
      await this.#lines(usual, THRESHOLD.global),
      await this.#lines(usual, THRESHOLD.local),
      await this.#lines(inverted, THRESHOLD.local),
    ]);
  }

  async #lines(page: Buffer, threshold: string): Promise<ReadLine[]> {
    await this.worker.setParameters({ thresholding_method: threshold });
    const { data } = await this.worker.recognize(page, {}, { text: false, blocks: true });
    const lines = (data.blocks ?? []).flatMap(({ paragraphs }) =>
      paragraphs.flatMap((paragraph) => paragraph.lines),
    );
    return lines.map(({ words }) => words);
  }
}
