import { appendFile, readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { parse } from 'csv-parse/sync';
import { URL_MAP_COLUMNS, URL_MAP_HEADER, urlMapLines, type MappedUrl } from '#contract/url-map';
import { UsageError } from '../../command-error';
import { isTaken, saveFile } from '../download/save-file';

/** A run that was killed may have left half a line. */
export function parseMap(text: string): MappedUrl[] {
  const whole = text.slice(0, text.lastIndexOf('\n') + 1);
  return parse<MappedUrl>(whole, { bom: true, columns: true, skip_records_with_error: true });
}

/** The map of old and new URLs on this machine. It opens with what earlier runs wrote. */
export class MapFile {
  readonly #urls: Map<string, MappedUrl>;

  private constructor(
    readonly path: string,
    urls: MappedUrl[],
  ) {
    this.#urls = new Map(urls.map((url) => [url.old_url, url]));
  }

  static async open(path: string): Promise<MapFile> {
    const text = (await isTaken(path)) ? await readFile(path, 'utf8') : '';
    if (text.trim() === '' || text.trimStart().startsWith(URL_MAP_COLUMNS.join(',')))
      return new MapFile(path, parseMap(text));
    throw new UsageError(`${path} exists, and is not a map of URLs. Name another file with --map.`);
  }

  get size(): number {
    return this.#urls.size;
  }

  get(oldUrl: string): MappedUrl | undefined {
    return this.#urls.get(oldUrl);
  }

  set(url: MappedUrl): void {
    this.#urls.set(url.old_url, url);
  }

  replaceWith(urls: MappedUrl[]): void {
    this.#urls.clear();
    for (const url of urls) this.set(url);
  }

  forget(oldUrl: string): void {
    this.#urls.delete(oldUrl);
  }

  /** At once, so that no way of ending the command loses it. `save` must have made the file. */
  async append(url: MappedUrl): Promise<void> {
    this.set(url);
    await appendFile(this.path, urlMapLines([url]));
  }

  /** Writes it anew, with one line for each old URL. */
  async save(): Promise<void> {
    const bytes = Buffer.from(URL_MAP_HEADER + urlMapLines([...this.#urls.values()]));
    await saveFile(this.path, Readable.from([bytes]), { overwrite: true });
  }
}
