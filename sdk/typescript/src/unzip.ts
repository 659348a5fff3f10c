// For the app and the command, which load it when they meet a ZIP. It is no part of the SDK's package.
import {
  ERR_UNSUPPORTED_COMPRESSION,
  Reader,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { isSystemFile } from '#contract/deliveries';
import {
  MAX_ZIP_BYTES,
  MAX_ZIP_ENTRIES,
  MAX_ZIP_GROWTH,
  ZIP_GROWTH_ALLOWANCE,
} from '#contract/limits';

/** A ZIP's list of files is read at once, and this is room for the most that it may have. */
const MAX_READ_BYTES = 64 * 1024 * 1024;
const FILE_TYPE = { mask: 0o170000, link: 0o120000 };

const DAMAGED = 'The ZIP is damaged or cut off. Download or pack it again.';
const LOCKED = 'The ZIP has a password. Unpack it first.';

/** Its message is fit to show. */
export class ZipError extends Error {
  override name = 'ZipError';

  constructor(
    readonly code: 'DAMAGED_ZIP' | 'ENCRYPTED_ZIP' | 'ZIP_TOO_LARGE' | 'UNSUPPORTED_TYPE',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export interface ZipSource {
  size: number;
  read(start: number, end: number): Promise<Uint8Array>;
}

export interface ZippedFile {
  /** Relative, with slashes. */
  path: string;
  /** Unpacking fails as soon as it gives more than this. */
  size: number;
  unpack(take: (chunk: Uint8Array) => unknown): Promise<void>;
}

const tooLarge = (what: string): ZipError =>
  new ZipError('ZIP_TOO_LARGE', `The ZIP ${what}. If you trust it, unpack it first.`);

const tooMany = (): ZipError =>
  tooLarge(`has more than ${MAX_ZIP_ENTRIES.toLocaleString('en')} entries`);

class SourceReader extends Reader<ZipSource> {
  constructor(private readonly source: ZipSource) {
    super(source);
    this.size = source.size;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array> {
    const end = Math.min(start + length, this.source.size);
    if (end - start > MAX_READ_BYTES) return Promise.reject(tooMany());
    return this.source.read(start, Math.max(end, start));
  }
}

/** Without a drive, a root or any step upward. macOS writes accents apart from their letters. */
function segmentsOf(name: string): string[] {
  return name
    .normalize()
    .replace(/^[a-z]:(?=[\\/])/i, '')
    .split(/[\\/]/)
    .filter((segment) => !['', '.', '..'].includes(segment.trim()));
}

async function unpack(entry: FileEntry, take: (chunk: Uint8Array) => unknown): Promise<void> {
  let refusal: { error: unknown } | undefined;
  async function write(chunk: Uint8Array): Promise<void> {
    try {
      await take(chunk);
    } catch (error) {
      refusal = { error };
      throw error;
    }
  }
  try {
    await entry.getData(new WritableStream({ write }));
  } catch (cause) {
    if (refusal) throw refusal.error;
    if (cause instanceof Error && cause.message === ERR_UNSUPPORTED_COMPRESSION) {
      const message = 'The ZIP holds this file in an unusual compression. Unpack it first.';
      throw new ZipError('UNSUPPORTED_TYPE', message, { cause });
    }
    const message = 'This file is damaged within its ZIP. Download or pack the ZIP again.';
    throw new ZipError('DAMAGED_ZIP', message, { cause });
  }
}

function checkSize(unpacked: number, packed: number): void {
  if (unpacked > MAX_ZIP_BYTES) throw tooLarge(`unpacks to over ${MAX_ZIP_BYTES / 2 ** 30} GB`);
  if (unpacked > Math.max(ZIP_GROWTH_ALLOWANCE, MAX_ZIP_GROWTH * packed)) {
    throw tooLarge(`unpacks to over ${MAX_ZIP_GROWTH} times its own size`);
  }
}

/** A ZIP's files, less the system's own. None is unpacked until it is asked for. */
export async function listZip(source: ZipSource): Promise<ZippedFile[]> {
  // The page's policy allows no WebAssembly, and the platform's own inflater needs no worker.
  const zip = new ZipReader(new SourceReader(source), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: 'tolerant',
  });
  const files: ZippedFile[] = [];
  let [entries, bytes] = [0, 0];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (++entries > MAX_ZIP_ENTRIES) throw tooMany();
      const segments = segmentsOf(entry.filename);
      const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE.mask) === FILE_TYPE.link;
      if (entry.directory || entry.filename.endsWith('\\') || isLink) continue;
      if (segments.length === 0 || segments.some(isSystemFile)) continue;
      if (entry.encrypted) throw new ZipError('ENCRYPTED_ZIP', LOCKED);
      checkSize((bytes += entry.uncompressedSize), source.size);
      const path = segments.join('/');
      files.push({ path, size: entry.uncompressedSize, unpack: (take) => unpack(entry, take) });
    }
  } catch (cause) {
    throw cause instanceof ZipError ? cause : new ZipError('DAMAGED_ZIP', DAMAGED, { cause });
  }
  return files;
}
