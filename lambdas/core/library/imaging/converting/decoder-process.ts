// The program behind `#decoder`. Sent an Allowance, it reads a file from its input and answers with an Outcome.
import { constants, getPriority, setPriority } from 'node:os';
import { isMainThread, workerData } from 'node:worker_threads';
import { isRawType, maxBytesOf, type ImageType } from '#contract/file-types';
import { PublicError } from '#core/base/public-error';
import { fileTooLarge } from '../image-errors';
import { collectGarbage } from '../run-apart';
import { Room, type Allowance, type Conversion, type Outcome } from './conversion';
import { convertedType } from './converted-type';
import type { TileWork } from './heif';

/** Requests and searches go first, except in a sandbox that forbids it. */
function giveWay(): void {
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    return;
  }
}

async function readInput(length: number): Promise<Buffer> {
  const file = Buffer.allocUnsafeSlow(length);
  let at = 0;
  for await (const chunk of process.stdin.iterator({ destroyOnReturn: false })) {
    at += (chunk as Buffer).copy(file, at);
    if (at === length) return file;
  }
  throw new Error('The file did not arrive whole');
}

/** Each decoder is loaded only for its own files. */
async function convert(file: Buffer, mime: ImageType, allowance: Allowance): Promise<Conversion> {
  const room = new Room(allowance);
  if (isRawType(mime))
    return (await import('./raw')).convertRaw(file, mime, room, allowance.skipSensor);
  switch (mime) {
    case 'application/pdf':
      return (await import('./pdf')).convertPdf(file, room);
    case 'image/vnd.adobe.photoshop':
      return (await import('./psd')).convertPsd(file, room);
    case 'image/tiff':
      return (await import('./large-tiff')).convertTiff(file, room);
    default:
      return (await import('./heif')).convertHeif(file, room);
  }
}

async function outcomeFor(allowance: Allowance): Promise<Outcome> {
  const file = await readInput(allowance.file);
  try {
    const mime = convertedType(file);
    // Only its size sends a file of another type here.
    if (!mime || file.length > maxBytesOf(mime)) throw fileTooLarge();
    return { mime, ...(await convert(file, mime, allowance)) };
  } catch (error) {
    if (!(error instanceof PublicError)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}

if (isMainThread) {
  giveWay();
  process.once('disconnect', () => process.exit());
  process.on('message', (allowance) => {
    // Another file may follow, whose allowance leaves no room for this one's pixels.
    void outcomeFor(allowance as Allowance).then((outcome) =>
      process.send?.(outcome, collectGarbage),
    );
  });
} else {
  void import('./heif').then(({ helpWithTiles }) => helpWithTiles(workerData as TileWork));
}
