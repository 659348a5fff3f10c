import { fromEvent } from 'file-selector';
import { IMAGE_TYPES } from '#contract/file-types';

/** Among this many, an item with an image's name is taken for a file, and not for a folder. */
const MANY_ITEMS = 20;
const SLICE_MS = 8;

/** Asking whether an item is a folder blocks the page for milliseconds, and cannot be put off. */
async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const all = [...items];
  const isImage = ({ type }: DataTransferItem) => all.length > MANY_ITEMS && type in IMAGE_TYPES;
  const images = all.filter(isImage).flatMap((item) => item.getAsFile() ?? []);
  const rest = { type: 'drop', dataTransfer: { items: all.filter((item) => !isImage(item)) } };
  return [...images, ...((await fromEvent(rest)) as File[])];
}

/** The first read of a file's size blocks the page while the browser asks the disk. */
async function learnSizes(files: File[]): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const file of files) {
    Reflect.get(file, 'size');
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** What file-selector gives for a drag, a drop or a picker, without a stall at a thousand files. */
export async function readFiles(event: object): Promise<(File | DataTransferItem)[]> {
  const { type, dataTransfer } = event as Partial<DragEvent>;
  const found = await (type === 'drop' && dataTransfer
    ? droppedFiles(dataTransfer)
    : fromEvent(event));
  await learnSizes(found.filter((item) => item instanceof File));
  return found;
}
