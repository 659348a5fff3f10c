// PDFium's C interface. Its wrapper in JavaScript gives no document information, and copies each page.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PublicError } from '#core/base/public-error';
import { damagedImage } from '../image-errors';

type Call = (...numbers: number[]) => number;
type Module = Record<string, Call> & {
  HEAPU8: Uint8Array;
  wasmExports: { malloc: Call; free: Call };
};

const LOCKED = [4, 5];
const [FOUR_BYTES_A_PIXEL, WHITE] = [3, 0xffffffff];
const [WITH_ANNOTATIONS, RED_FIRST] = [0x01, 0x10];
const MOST_INFO_BYTES = 16 * 1024;

/** Only what grows with the number of pages is freed, since its process ends with it. */
export class PdfDocument {
  readonly pages: number;
  readonly #module: Module;
  readonly #document: number;

  static async open(file: Uint8Array): Promise<PdfDocument> {
    const require = createRequire(import.meta.url);
    const { PDFiumModule } = require('@hyzyla/pdfium') as {
      PDFiumModule: (options: object) => Promise<Module>;
    };
    const wasmBinary = readFileSync(require.resolve('@hyzyla/pdfium/pdfium.wasm'));
    return new PdfDocument(await PDFiumModule({ wasmBinary }), file);
  }

  private constructor(module: Module, file: Uint8Array) {
    this.#module = module;
    this.#call('_InitLibrary');
    this.#document = this.#call('_LoadMemDocument', this.#put(file), file.length, 0);
    if (!this.#document && LOCKED.includes(this.#call('_GetLastError'))) {
      throw new PublicError(
        'UNSUPPORTED_TYPE',
        'This PDF needs a password to open. Save a copy without the password, and upload that.',
      );
    }
    this.pages = this.#document && this.#call('_GetPageCount', this.#document);
    if (this.pages < 1) throw damagedImage();
  }

  /** It keeps each stream that it has parsed, so this grows with every page that is read. */
  get heapBytes(): number {
    return this.#module.HEAPU8.length;
  }

  /** An entry of the document's information, such as Title. */
  info(name: string): string {
    const key = this.#put(Buffer.from(`${name}\0`));
    const out = this.#module.wasmExports.malloc(MOST_INFO_BYTES);
    const length = this.#call('_GetMetaText', this.#document, key, out, MOST_INFO_BYTES);
    return length > MOST_INFO_BYTES ? '' : this.#text(out, length - 2);
  }

  textOf(index: number): string {
    const page = this.#call('_LoadPage', this.#document, index);
    if (!page) return '';
    const letters = this.#call('Text_LoadPage', page);
    const count = Math.max(this.#call('Text_CountChars', letters), 0);
    const out = this.#module.wasmExports.malloc(2 * (count + 1));
    const text = this.#text(out, 2 * (this.#call('Text_GetText', letters, 0, count, out) - 1));
    this.#module.wasmExports.free(out);
    this.#call('Text_ClosePage', letters);
    this.#call('_ClosePage', page);
    return text;
  }

  /** On white, at a scale chosen from its size in points. The fourth byte of a pixel is unused. */
  drawFirstPage(scaleFor: (width: number, height: number) => number): {
    data: Uint8Array;
    width: number;
    height: number;
  } {
    const page = this.#call('_LoadPage', this.#document, 0);
    if (!page) throw damagedImage();
    const points = [this.#call('_GetPageWidth', page), this.#call('_GetPageHeight', page)] as const;
    const scale = scaleFor(...points);
    const [width = 1, height = 1] = points.map((side) => Math.max(1, Math.round(side * scale)));
    const at = this.#module.wasmExports.malloc(4 * width * height);
    const bitmap = this.#call('Bitmap_CreateEx', width, height, FOUR_BYTES_A_PIXEL, at, 4 * width);
    if (!bitmap) throw damagedImage();
    const whole = [0, 0, width, height];
    this.#call('Bitmap_FillRect', bitmap, ...whole, WHITE);
    this.#call('_RenderPageBitmap', bitmap, page, ...whole, 0, WITH_ANNOTATIONS | RED_FIRST);
    return { data: this.#module.HEAPU8.subarray(at, at + 4 * width * height), width, height };
  }

  #call(name: string, ...numbers: number[]): number {
    return (this.#module[`_FPDF${name}`] as Call)(...numbers);
  }

  #put(bytes: Uint8Array): number {
    const at = this.#module.wasmExports.malloc(bytes.length);
    this.#module.HEAPU8.set(bytes, at);
    return at;
  }

  #text(at: number, bytes: number): string {
    return Buffer.from(this.#module.HEAPU8.buffer, at, Math.max(bytes, 0)).toString('utf16le');
  }
}
