import { hasImageExtension, IMAGE_TYPES, maxBytesFor, TYPE_NAMES } from '#contract/file-types';

const SYSTEM_FILE = /^(\..*|thumbs\.db|desktop\.ini|__macosx)$/i;

export interface PickedFile {
  file: File;
  /** Within its folder; absent for a file that was picked alone. */
  path?: string;
}

export function pathOf({ file, path }: PickedFile): string {
  return path ?? file.name;
}

/** For a preview. A folder's files come in whatever order the disk keeps them. */
export function inPathOrder(files: PickedFile[]): PickedFile[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  return files.toSorted((a, b) => collator.compare(pathOf(a), pathOf(b)));
}

/** The drop zone spells a path "/folder/a.jpg", "folder/a.jpg" or, with no folder, "./a.jpg". */
export function visibleFiles(files: readonly (File & { relativePath?: string })[]): PickedFile[] {
  return files.flatMap((file) => {
    const segments = (file.relativePath ?? file.name).replace(/^\.?\//, '').split('/');
    const inFolder = segments.length > 1;
    // The folder itself was chosen on purpose, whatever its name.
    if (segments.slice(inFolder ? 1 : 0).some((name) => SYSTEM_FILE.test(name))) return [];
    return [{ file, path: inFolder ? segments.join('/') : undefined }];
  });
}

/** Why a file is not worth sending. The server still judges the rest by their bytes. */
export function objectionTo({
  name,
  type,
  size,
}: Pick<File, 'name' | 'type' | 'size'>): string | undefined {
  if (!(type in IMAGE_TYPES) && !hasImageExtension(name)) return `File type must be ${TYPE_NAMES}`;
  if (size === 0) return 'File is smaller than 1 byte: it is empty';
  const limit = maxBytesFor(name);
  if (size > limit) return `File is larger than ${limit} bytes (${limit / 2 ** 20} MB)`;
  return undefined;
}
