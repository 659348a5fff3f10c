import { setImmediate } from 'node:timers/promises';
import { Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { SaxesParser } from 'saxes';
import { MAX_WORKBOOK_BYTES } from '#contract/limits';
import { PublicError } from '#core/base/public-error';
import { SAVE_AS_SHEET, unreadable } from '../phrases';

// No spreadsheet comes near these. They bound the memory that a made-up file can take.
const MAX_PARTS = 20_000;
const MAX_DEPTH = 64;
const MAX_BYTES_BETWEEN_TAGS = 2 * 1024 * 1024;
/** What opening a part counts for, however small it is. */
const OPENING_BYTES = 32 * 1024;

export type Attributes = Record<string, string | undefined>;

/** Names come without their prefixes, which differ from one program to the next. */
export interface Listener {
  open?: (name: string, attributes: Attributes, parent?: string) => void;
  /** `text` is what stood between this tag and the one before it. */
  close?: (name: string, text: string, parent?: string) => void;
  hasEnough?: () => boolean;
}

export const damaged = (): PublicError =>
  unreadable(`The workbook is damaged or cut off. ${SAVE_AS_SHEET}, and send it again.`);

const tooLarge = (): PublicError =>
  new PublicError(
    'REQUEST_TOO_LARGE',
    `The workbook unpacks to over ${MAX_WORKBOOK_BYTES / 1024 ** 2} MB. Copy the rows that you need into a new one.`,
  );

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function xmlWriter({ open, close }: Listener): { write: (bytes?: Uint8Array) => void } {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const parents: string[] = [];
  let [text, sinceTag] = ['', 0];
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', (tag) => {
    const name = localName(tag.name);
    open?.(name, tag.attributes, parents.at(-1));
    if (parents.push(name) > MAX_DEPTH) throw damaged();
    [text, sinceTag] = ['', 0];
  });
  parser.on('closetag', () => {
    const name = parents.pop() ?? '';
    close?.(name, text, parents.at(-1));
    text = '';
  });
  return {
    write(bytes) {
      if (sinceTag > MAX_BYTES_BETWEEN_TAGS) throw damaged();
      sinceTag += bytes?.length ?? 0;
      parser.write(bytes ? decoder.decode(bytes, { stream: true }) : null);
    },
  };
}

/** The files within an .xlsx, which is a ZIP of XML. All that is read of them counts to one limit. */
export class WorkbookParts {
  #unpacked = 0;

  private constructor(private readonly entries: Map<string, FileEntry>) {}

  static async open(bytes: Uint8Array): Promise<WorkbookParts> {
    const zip = new ZipReader(new Uint8ArrayReader(bytes), {
      useWebWorkers: false,
      checkCrc32: true,
      filenameValidation: 'tolerant',
    });
    const entries = new Map<string, FileEntry>();
    let count = 0;
    try {
      for await (const entry of zip.getEntriesGenerator()) {
        if (++count > MAX_PARTS) throw damaged();
        if (!entry.directory) entries.set(WorkbookParts.#key(entry.filename), entry);
      }
    } catch {
      throw damaged();
    }
    return new WorkbookParts(entries);
  }

  static #key(path: string): string {
    return path.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
  }

  /** Of its XML, as the ZIP states it. A part that turns out longer is refused. */
  get length(): number {
    const xml = [...this.entries].filter(([path]) => path.endsWith('.xml'));
    return xml.reduce((sum, [, { uncompressedSize }]) => sum + uncompressedSize, 0);
  }

  has(path: string): boolean {
    return this.entries.has(WorkbookParts.#key(path));
  }

  async read(path: string, listener: Listener): Promise<void> {
    const entry = this.entries.get(WorkbookParts.#key(path));
    if (!entry) throw damaged();
    // A part that is read to its end is refused by its stated size, before any work.
    const stated = listener.hasEnough ? 0 : entry.uncompressedSize;
    this.#unpacked += OPENING_BYTES;
    if (this.#unpacked + stated > MAX_WORKBOOK_BYTES) throw tooLarge();

    const xml = xmlWriter(listener);
    const write = async (bytes: Uint8Array): Promise<void> => {
      for (let at = 0; at < bytes.length; at += OPENING_BYTES) {
        const slice = bytes.subarray(at, at + OPENING_BYTES);
        if ((this.#unpacked += slice.length) > MAX_WORKBOOK_BYTES) throw tooLarge();
        xml.write(slice);
        if (listener.hasEnough?.()) throw new Error('No more of the part is wanted.');
        await setImmediate();
      }
    };
    try {
      await entry.getData(new WritableStream({ write }));
      xml.write();
    } catch (error) {
      if (error instanceof PublicError) throw error;
      if (!listener.hasEnough?.()) throw damaged();
    }
  }
}
