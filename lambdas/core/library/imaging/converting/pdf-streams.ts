// PDFium gives neither a document's XMP nor the files within it, so they are found in its bytes.
import { inflateSync } from 'node:zlib';
import { anyHoldsLocation } from '../location/large-parts';
import { withoutLocation } from '../location/without-location';

const MOST_DICTIONARY_BYTES = 8192;
const MOST_UNPACKED_BYTES = 64 * 1024 * 1024;

/** What can hold metadata. The rest draws the pages, and says only what can be seen on them. */
const CARRIER = /\/(Metadata|XML|EmbeddedFile|Params|ObjStm|DCTDecode|JPXDecode)\b(?!\s+\d+ \d+ R)/;
const DOCUMENT_XMP = /application\/(pdf|illustrator|vnd\.adobe\.illustrator)|pdf:Producer/;
/** Streams cannot be read without the key, and a map has its corners in degrees. */
const OPAQUE_OR_MAPPED = /\/Encrypt\s*(\d|<<)|\/GPTS\b|\/LGIDict\b/;

function fromAscii85(text: Buffer): Buffer {
  const digits = text
    .toString('latin1')
    .replace(/~>.*|\s/gs, '')
    .replaceAll('z', '!!!!!');
  const bytes = Buffer.alloc(4 * Math.ceil(digits.length / 5));
  for (let at = 0; at < digits.length; at += 5) {
    let word = 0;
    for (const digit of Buffer.from(digits.slice(at, at + 5).padEnd(5, 'u')))
      word = word * 85 + digit - 33;
    bytes.writeUInt32BE(word >>> 0, (at / 5) * 4);
  }
  return bytes;
}

const FILTERS: Partial<Record<string, (data: Buffer) => Buffer>> = {
  Flate: (data) => inflateSync(data, { maxOutputLength: MOST_UNPACKED_BYTES }),
  ASCII85: fromAscii85,
  DCT: (data) => data,
  JPX: (data) => data,
};

/** Undefined if it cannot be unpacked. */
function unpack(dictionary: string, stored: Buffer): Buffer | undefined {
  const [filters = ''] = /\/Filter\s*(\[[^\]]*|\/\w+)/.exec(dictionary) ?? [];
  try {
    return [...filters.matchAll(/\/(\w+)Decode/g)].reduce<Buffer | undefined>(
      (data, [, name = '']) => data && FILTERS[name]?.(data),
      stored,
    );
  } catch {
    return undefined;
  }
}

/** Each stream with all that lies between it and the one before. The last has no data. */
function* streamsOf(file: Buffer): Generator<{ before: Buffer; stored?: Buffer }> {
  let after = 0;
  for (
    let at = file.indexOf('stream');
    at >= 0;
    at = file.indexOf('stream', Math.max(at + 1, after))
  ) {
    const [head] = /^stream(\r\n|\r|\n)/.exec(file.toString('latin1', at, at + 8)) ?? [];
    if (!head) continue;
    const end = file.indexOf('endstream', at);
    if (end < 0) break;
    yield { before: file.subarray(after, at), stored: file.subarray(at + head.length, end) };
    after = end + 'endstream'.length;
  }
  yield { before: file.subarray(after) };
}

function isLocated(data: Buffer | undefined): boolean {
  if (!data) return true;
  const isJpeg = data[0] === 0xff && data[1] === 0xd8;
  if (isJpeg) return withoutLocation(data) !== data;
  // A PDF that is attached to this one has streams of its own, which are not followed.
  return (
    data.includes('%PDF-') ||
    OPAQUE_OR_MAPPED.test(data.toString('latin1')) ||
    anyHoldsLocation([data])
  );
}

/** The document's own XMP, and whether it or anything that was placed in it says where it was taken. */
export function scanPdf(file: Buffer): { xmp?: Buffer; located: boolean } {
  let xmp: Buffer | undefined;
  let located = false;
  const [, wanted] = /\/Metadata\s+(\d+) /.exec(catalogOf(file)) ?? [];
  for (const { before, stored } of streamsOf(file)) {
    located ||= OPAQUE_OR_MAPPED.test(before.toString('latin1')) || anyHoldsLocation([before]);
    const tail = before.subarray(-MOST_DICTIONARY_BYTES).toString('latin1');
    const dictionary = tail.split('endobj').at(-1) ?? '';
    const isXmp = /\/Subtype\s*\/XML/.test(dictionary);
    if (!stored || !CARRIER.test(dictionary) || (located && !isXmp)) continue;
    const data = unpack(dictionary, stored);
    located ||= isLocated(data);
    if (!isXmp || !data) continue;
    // An edit appends its objects, so the last one counts.
    const number = /(\d+)\s+\d+\s+obj/.exec(dictionary)?.[1];
    if (wanted ? number === wanted : DOCUMENT_XMP.test(data.toString('latin1')))
      xmp = Buffer.from(data);
  }
  return { xmp, located };
}

/** Empty if it is packed with other objects. */
function catalogOf(file: Buffer): string {
  const at = file.lastIndexOf('/Catalog');
  if (at < 0) return '';
  const start = Math.max(file.lastIndexOf(' obj', at), at - MOST_DICTIONARY_BYTES, 0);
  return file.toString('latin1', start, at + MOST_DICTIONARY_BYTES).split('endobj', 1)[0] ?? '';
}
