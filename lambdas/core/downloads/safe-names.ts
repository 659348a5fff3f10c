import { placeOf, splitExtension } from '../names/places';
import type { FileFacts } from '../assets/asset-record';
import { foldCase } from '../search/words';

const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name that every file system takes, and that leads nowhere else. */
export function safeName(name: string): string {
  const plain = name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_').replace(/[. ]+$/, '');
  return plain === '' || DEVICE.test(plain) ? `_${plain}` : plain;
}

/** Gives each file its own path within a ZIP. Those that would collide are numbered. */
export function entryNamer(): (file: FileFacts) => string {
  const uses = new Map<string, number>();
  return (file) => {
    const { folders, filename } = placeOf(file);
    const wanted = [...folders, filename].map(safeName).join('/');
    const [stem, extension] = splitExtension(wanted);
    let [name, count] = [wanted, uses.get(foldCase(wanted)) ?? 1];
    while (uses.has(foldCase(name))) name = `${stem} (${++count})${extension}`;
    uses.set(foldCase(name), 1).set(foldCase(wanted), count);
    return name;
  };
}
