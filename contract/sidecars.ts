// Which XMP file belongs to which image, for the app, the command and the server alike.
import { isRawType, typeOfName } from './file-types';
import { MAX_SIDECAR_BYTES } from './limits';

const EXTENSION = '.xmp';
const UTF_16: Partial<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

export const SIDECAR_TOO_LARGE = `The sidecar is larger than ${MAX_SIDECAR_BYTES / 2 ** 20} MB.`;

/** It ends the message of a duplicate whose sidecar was. */
export const SIDECAR_APPLIED = 'Its sidecar was applied.';

export const isSidecar = (name: string): boolean => name.toLowerCase().endsWith(EXTENSION);

export function sidecarText(bytes: Uint8Array): string {
  return new TextDecoder(UTF_16[bytes.subarray(0, 2).join()]).decode(bytes);
}

/** What an image's sidecar may be called, the more specific first: a.cr2.xmp, then a.xmp. */
export function sidecarNames(image: string): [specific: string, shared: string] {
  return [image + EXTENSION, image.replace(/\.[^./]*$/, '') + EXTENSION];
}

const fold = (path: string): string => path.normalize().toLowerCase();

export interface Pairing {
  /** By the image's path. */
  sidecarOf: Map<string, string>;
  /** Each `used` or `outranked` by a more specific one. Any other sidecar has no image here. */
  roles: Map<string, 'used' | 'outranked'>;
}

export const OUTRANKED = "Its image has a sidecar with the image's whole name, which was used.";

/** Letter case matters only between sidecars that differ in nothing else. */
export function pairSidecars(images: string[], sidecars: string[]): Pairing {
  const exact = new Set(sidecars);
  const folded = new Map(sidecars.map((path) => [fold(path), path]));
  const pairing: Pairing = { sidecarOf: new Map(), roles: new Map() };
  for (const image of sidecars.length > 0 ? images : []) {
    const [best, ...others] = sidecarNames(image).flatMap((name) =>
      exact.has(name) ? name : (folded.get(fold(name)) ?? []),
    );
    if (best === undefined) continue;
    pairing.sidecarOf.set(image, best);
    pairing.roles.set(best, 'used');
    for (const other of others)
      if (!pairing.roles.has(other)) pairing.roles.set(other, 'outranked');
  }
  return pairing;
}

/**
 * Names the sidecars that are written beside these images. Adobe's programs look only for a.xmp, and need it most for a RAW. So that
 * takes the name if several images could, and the others have their whole names: a.jpg.xmp.
 */
export function nameSidecars(images: string[]): Map<string, string> {
  const sharers = new Map<string, string[]>();
  for (const image of images) {
    for (const name of new Set(sidecarNames(fold(image)))) {
      const group = sharers.get(name) ?? [];
      sharers.set(name, group);
      group.push(image);
    }
  }
  return new Map(
    images.map((image) => {
      const [specific, shared] = sidecarNames(image);
      const group = sharers.get(fold(shared)) ?? [];
      const isTaken = group.some((other) => fold(sidecarNames(other)[0]) === fold(shared));
      const owner = group.length === 1 ? image : group.find((one) => isRawType(typeOfName(one)));
      return [image, owner === image && !isTaken ? shared : specific];
    }),
  );
}
