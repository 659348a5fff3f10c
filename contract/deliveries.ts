// What the app and the command make of the files that come with a photographer's images.

const SYSTEM_FILE = /^(\..*|thumbs\.db|desktop\.ini|__macosx)$/is;

/** Of one file or folder, not of a path. */
export const isSystemFile = (name: string): boolean => SYSTEM_FILE.test(name);

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

export const NESTED_ZIP = 'A ZIP within a ZIP is not unpacked. Unpack the outer one first.';
export const EMPTY_ZIP = 'The ZIP holds no files.';
export const NO_IMAGE_FOR_SIDECAR =
  'No image of its name came with this sidecar, and the library has none in the same folder.';
