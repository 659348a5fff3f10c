import { cut } from '#core/base/cut-text';
import type { Tag } from './load-tags';

type Tags = Tag | Tag[] | undefined;

/** What a decoder leaves for bytes that are not UTF-8. */
const UNDECODED = '\ufffd';
/** The reader takes EXIF that is not UTF-8 for Latin-1, where Windows has its quotes and dashes. */
const WINDOWS_PUNCTUATION = /[\x80-\x9f]/g;
const UNPRINTABLE = /(?![\n\t])[\p{Control}\p{Surrogate}\ufeff\ufffd]/gu;

/** Without `stream`, some versions of Node decode Latin-1 instead. */
function fromWindows1252(bytes: number[]): string {
  return new TextDecoder('windows-1252').decode(Uint8Array.from(bytes), { stream: true });
}

function decodedText({ value, description }: Tag): string {
  // EXIF keeps whatever lay in the camera's memory after the NUL that ends a text.
  const text: unknown =
    Array.isArray(value) && typeof value[0] === 'string' ? value[0] : description;
  if (typeof text !== 'string') return '';
  // An old editor writes Windows text into IPTC that a newer one had marked as UTF-8.
  const mislabelled = text.includes(UNDECODED) && !/[\x80-\ufffc]/.test(text);
  return mislabelled && Array.isArray(value) ? fromWindows1252(value as number[]) : text;
}

function tidy(text: string): string {
  return text
    .replace(WINDOWS_PUNCTUATION, (mark) => fromWindows1252([mark.charCodeAt(0)]))
    .replace(/\r\n?/g, '\n')
    .replace(UNPRINTABLE, '')
    .normalize('NFC')
    .trim();
}

/** IPTC repeats a tag, and XMP nests a list in it. */
function itemsOf(tags: Tags): Tag[] {
  return [tags ?? []].flat().flatMap((tag) => {
    const { value, attributes } = tag;
    if (!attributes) return tag;
    // An empty XMP element is read as a structure, which is described by its attributes.
    const items = Array.isArray(value) ? (value as Tag[]) : [tag];
    return items.filter((item) => typeof item.value === 'string');
  });
}

function languageRank({ attributes }: Tag): number {
  const language = String(attributes?.lang).toLowerCase();
  if (language === 'x-default') return 0;
  return language.startsWith('en') ? 1 : 2;
}

/** Every text in a tag. Of one text in several languages, the default is first, then English. */
export function textsOf(tags: Tags): string[] {
  return itemsOf(tags)
    .sort((a, b) => languageRank(a) - languageRank(b))
    .map((item) => tidy(decodedText(item)))
    .filter((text) => text !== '');
}

/** XMP spells a fraction as text. */
export function numberOf(tags: Tags): number | undefined {
  const [item] = itemsOf(tags);
  const [first] = [item?.computed ?? item?.value].flat();
  const [numerator, denominator = 1] = String(first).split('/');
  const number = Number(numerator?.trim() || NaN) / Number(denominator);
  return Number.isFinite(number) ? Number(number.toPrecision(6)) : undefined;
}

export function cutToLine(text: string, maxLength: number): string {
  return cut(text.replace(/\s+/g, ' '), maxLength);
}
