import { EMPTY_ZIP, isZip, NESTED_ZIP } from '#contract/deliveries';
import type { PickedFile } from './picked-files';

/** As if it had been unpacked where it lies. One that cannot be stays, with the reason. */
async function filesIn(zip: PickedFile): Promise<PickedFile[]> {
  const { listZip, ZipError } = await import('#sdk/unzip');
  const folder = zip.path?.replace(/[^/]*$/, '') ?? '';
  const whole = await zip.open();
  const read = async (start: number, end: number) =>
    new Uint8Array(await whole.slice(start, end).arrayBuffer());
  try {
    const files = (await listZip({ size: whole.size, read })).map((zipped): PickedFile => {
      const path = folder + zipped.path;
      const name = path.slice(path.lastIndexOf('/') + 1);
      return {
        file: { name, size: zipped.size, type: '' },
        path: path === name ? undefined : path,
        problem: isZip(name) ? NESTED_ZIP : undefined,
        async open() {
          // The browser moves blobs to disk when it holds many, as it cannot do with arrays.
          const parts: Blob[] = [];
          await zipped.unpack((chunk) => parts.push(new Blob([chunk as BlobPart])));
          return new File(parts, name);
        },
      };
    });
    return files.length > 0 ? files : [{ ...zip, problem: EMPTY_ZIP }];
  } catch (error) {
    if (!(error instanceof ZipError)) throw error;
    return [{ ...zip, problem: error.message }];
  }
}

/** Each ZIP gives way to its files, which are unpacked only when their turn comes. */
export async function withZipsListed(picked: PickedFile[]): Promise<PickedFile[]> {
  const files: PickedFile[][] = [];
  for (const one of picked) files.push(isZip(one.file.name) ? await filesIn(one) : [one]);
  return files.flat();
}
