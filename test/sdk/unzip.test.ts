import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { listZip, type ZippedFile } from '#sdk/unzip';

const CONTENT = Buffer.alloc(5000, 'picture');
const zipOf = (...names: string[]) =>
  Buffer.from(zipSync(Object.fromEntries(names.map((name) => [name, CONTENT]))));
const list = (zip: Uint8Array) =>
  listZip({
    size: zip.length,
    read: (from, to) => Promise.resolve(new Uint8Array(zip.subarray(from, to))),
  });

async function unpacked(file: ZippedFile) {
  const chunks = [];
  await file.unpack((chunk) => chunks.push(chunk));
  return Buffer.concat(chunks);
}

async function written(options: object) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  await writer.add('cafe\u0301/日本.jpg', new Uint8ArrayReader(new Uint8Array(CONTENT)));
  return writer.close();
}

/** With another value in the directory's record of its file. */
function misstating(offset: number, value: number) {
  const zip = zipOf('a.jpg');
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + offset);
  return zip;
}

test("names stay inside, and the system's own files are left out", async () => {
  const hidden = [
    '__MACOSX/x/a.jpg',
    'x/._a.jpg',
    '.DS_Store',
    'x\\Thumbs.db',
    'Desktop.ini',
    'x\\',
  ];
  const files = await list(
    zipOf('../../a.jpg', '/etc/b.jpg', 'C:\\x\\c.jpg', './d.jpg', ...hidden),
  );
  expect(files.map(({ path }) => path)).toEqual(['a.jpg', 'etc/b.jpg', 'x/c.jpg', 'd.jpg']);
});

test.each([
  { zip64: true },
  { dataDescriptor: true },
  { useUnicodeFileNames: false },
  { level: 0 },
])('a ZIP written with %j is read', async (options) => {
  const [file] = await list(await written(options));
  expect([file.path, await unpacked(file)]).toEqual(['café/日本.jpg', CONTENT]);
});

test('a ZIP that is cut off, locked or would grow too much is refused whole', async () => {
  await expect(list(zipOf('a.jpg').subarray(0, 60))).rejects.toThrow(/damaged or cut off/);
  await expect(list(await written({ password: 'a', zipCrypto: true }))).rejects.toThrow(/password/);
  await expect(list(misstating(24, 2 ** 31))).rejects.toThrow(/100 times its own size/);
});

test.each([
  ['size', 24],
  ['checksum', 16],
])('a file with the wrong %s fails', async (_, offset) => {
  const [file] = await list(misstating(offset, 100));
  await expect(unpacked(file)).rejects.toThrow(/damaged within its ZIP/);
});
