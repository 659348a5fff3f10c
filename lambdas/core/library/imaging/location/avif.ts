import { avifBoxes, type Box } from '../avif-boxes';
import { keptExif } from './kept-exif';
import { checkCount, fitted, keptXmp, listed, NOTHING, type Parts } from './kept-metadata';

/** Coded pictures, of an AVIF or a HEIC, and the items that arrange them. */
const PICTURE_ITEM = /^(av01|hvc1|hvt1|lhv1|unci|grid|iovl|iden|tmap|sato)$/;
const TOP_LEVEL = /^(ftyp|meta|moov|moof|mdat)$/;
const NOTES = /^(udta|uuid|free|skip|xml |bxml)$/;
/** The boxes that hold boxes, and the bytes that come before those. */
const CONTAINERS: Partial<Record<string, number>> = { moov: 0, trak: 0, meta: 4 };

interface Item {
  type: string;
  /** Whether it is XMP that has been compressed. */
  packed: boolean;
  extents: Buffer[];
}

/** Reads numbers one after another, each of so many bytes. */
function reader(data: Buffer): (bytes: number) => number {
  let at = 0;
  return (bytes) => data.subarray(at, (at += bytes)).reduce((sum, byte) => sum * 256 + byte, 0);
}

/** Where each item's bytes lie, by its id. */
function locateItems(iloc: Buffer, sources: Buffer[]): Map<number, Buffer[]> {
  const read = reader(iloc);
  const [version, sizes] = [read(4) >>> 24, read(2)];
  const size = (nibble: number): number => (sizes >> (12 - 4 * nibble)) & 15;
  const located = new Map<number, Buffer[]>();
  let count = 0;
  for (let left = read(version < 2 ? 2 : 4); left > 0; left--) {
    const id = read(version < 2 ? 2 : 4);
    const source = sources[version > 0 ? read(2) & 15 : 0];
    const [, base, length] = [read(2), read(size(2)), read(2)];
    checkCount((count += 1 + length));
    if (!source) throw new RangeError('The AVIF items cannot be found');
    const extents = Array.from({ length }, () => {
      const [, offset, bytes] = [read(version > 0 ? size(3) : 0), read(size(0)), read(size(1))];
      return source.subarray(base + offset, bytes ? base + offset + bytes : undefined);
    });
    located.set(id, extents);
  }
  return located;
}

function itemsOf(file: Buffer, meta: Buffer): Item[] {
  const boxes = listed(avifBoxes(meta.subarray(4)));
  const box = (name: string): Buffer => boxes.find(({ type }) => type === name)?.data ?? NOTHING;
  const located = locateItems(box('iloc'), [file, box('idat')]);
  const entries = box('iinf').subarray(box('iinf')[0] === 0 ? 6 : 8);
  return listed(avifBoxes(entries)).map(({ data }) => {
    const idBytes = data[0] === 2 ? 2 : 4;
    const text = data.toString('latin1', 6 + idBytes);
    const extents = located.get(data.readUIntBE(4, idBytes)) ?? [];
    return { type: text.slice(0, 4), packed: /^mime.*\0.*\0\w/.test(text), extents };
  });
}

function* everyBox(parent: Buffer, depth = 0): Generator<Box & { isNote: boolean }> {
  for (const box of avifBoxes(parent)) {
    yield { ...box, isNote: depth === 0 ? !TOP_LEVEL.test(box.type) : NOTES.test(box.type) };
    const skipped = CONTAINERS[box.type];
    if (skipped !== undefined && depth < 3) yield* everyBox(box.data.subarray(skipped), depth + 1);
  }
}

/** Items are found by their offsets, so everything stays where it is, and what goes is zeroed. */
export function avifParts(file: Buffer): Parts {
  const boxes = listed(everyBox(file));
  const items = boxes.flatMap(({ type, data }) => (type === 'meta' ? itemsOf(file, data) : []));
  const pixels = items.flatMap(({ type, extents }) => (PICTURE_ITEM.test(type) ? extents : []));
  const notes = items.filter(({ type }) => !PICTURE_ITEM.test(type));
  const claimed = items.flatMap(({ extents }) => extents).reduce((sum, run) => sum + run.length, 0);
  if (claimed > 4 * file.length) throw new RangeError('The AVIF items overlap');

  const within = (copy: Buffer, { byteOffset, length }: Buffer): Buffer =>
    copy.subarray(byteOffset - file.byteOffset).subarray(0, length);
  const contentOf = ({ packed, extents }: Item) => (packed ? undefined : Buffer.concat(extents));
  const rest = Buffer.from(file);
  for (const run of pixels) within(rest, run).fill(0);

  function rebuild(): Buffer {
    const kept = Buffer.from(file);
    // Only a sequence has pixels that no item names.
    const isStill = !boxes.some(({ type }) => type === 'moov');
    for (const { type, data, isNote } of boxes) {
      if (isNote || (isStill && /^[mi]dat$/.test(type))) within(kept, data).fill(0);
      const named = file.lastIndexOf(type, data.byteOffset - file.byteOffset - 4, 'latin1');
      if (isNote) kept.write('free', named);
    }
    for (const run of pixels) run.copy(within(kept, run));
    for (const { type, extents } of notes) {
      const whole = Buffer.concat(extents);
      let content =
        type === 'Exif'
          ? fitted(keptExif(whole), whole.length)
          : fitted(keptXmp(whole), whole.length, 0x20);
      for (const run of extents) content = content.subarray(content.copy(within(kept, run)));
    }
    return kept;
  }
  return { metadata: [rest, ...notes.map(contentOf)], rebuild };
}
