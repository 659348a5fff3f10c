import { isAscii, isUtf8 } from 'node:buffer';
import { GARBLED } from './cell-text';
import { listed, quoted, SAVE_AS_CSV, unreadable } from './phrases';

const ASSUMED = 'windows-1252';
const SUGGESTED = [ASSUMED, 'macintosh', 'windows-1250', 'windows-1251', 'shift_jis', 'gbk'];

/** What Western European text lacks, and other encodings show when they are read as it. */
const DOUBTFUL = new RegExp(
  [
    // Rare characters, and runs, as other alphabets give.
    '[\\x80-\\x9fƒ„†‡ˆ‰Š‹Ž˜š›žŸ¤¥¦§¨¬¯±¶¸¹ÐÝÞðýþÿ÷]',
    '[À-ÿ]{3}',
    '[¡-ÿ][¡-©¬-¹¼-¿]',
    // Letters out of place.
    '[À-ÖØ-Þ](?<=[a-z].)',
    '[ÈÌÒÓÔÕ](?=[a-z])',
    '[à-ÿ](?=[A-Z])',
    '[ìò](?=[a-zà-ÿ])',
    'õ(?!e)|ã(?<!ç.)(?![eo])',
    // Signs where a letter would be.
    '[¡-¿Œœ‚…•–—‘“”™€](?<=[a-zà-ÿ][^œ\\xad´·])(?=[a-zà-ÿ])',
    '[£¢€º³¼½¾](?=[a-zà-ÿ])',
    '[ªº¡¿£¢¼½¾•](?<=[a-zà-ÿ]{2}.)',
    '³(?<=[a-ln-z].)',
    '’(?<=[a-z]{2}.)(?<!qu.|ll.)(?!(?:[stdm]|ll|re|ve)\\b)(?=[a-z])',
  ].join('|'),
);

export interface SheetText {
  text: string;
  notes: string[];
}

// Node 20 reads windows-1252 as Latin-1, losing € and curly quotes, unless it is streaming.
function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: encoding !== 'utf-8' }) + decoder.decode();
}

const lineAt = (text: string, index: number): number =>
  text.slice(0, index).split(/\r\n?|\n/, 1_000_000).length;

function encodingNamed(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw unreadable(
      `The encoding ${quoted(label)} is not known. Give one such as ${SUGGESTED.join(', ')}.`,
    );
  }
}

/** By a byte-order mark, or by the zero bytes that UTF-16 gives the first Latin letters. */
function unicodeForm([a, b, c, d]: Uint8Array): string | undefined {
  if (a === 0xef && b === 0xbb && c === 0xbf) return 'utf-8';
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  const text = decode(bytes, encoding);
  if (/(\0[^\0]{0,40}){4}/.test(text.slice(0, 200))) {
    throw unreadable(`The file is not text, or is in UTF-32. ${SAVE_AS_CSV}.`);
  }
  // Unicode can hold the replacement character itself, which is then a fault of one cell.
  const sound = encoding === 'utf-8' ? isUtf8(bytes) : encoding.startsWith('utf-16');
  const fault = sound ? -1 : text.indexOf('\ufffd');
  if (fault < 0) return text;
  throw unreadable(
    `Line ${lineAt(text, fault)} is not valid ${encoding}. ${SAVE_AS_CSV}, or give its real encoding.`,
  );
}

/** The bounds of the word around a character, which in one-byte text are its bytes' too. */
function wordAround(text: string, index: number): [number, number] {
  const before = /[^\s,;"]*$/.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? '';
  const after = /^[^\s,;"]*/.exec(text.slice(index, index + 20))?.[0] ?? '';
  return [index - before.length, index + Math.max(1, after.length)];
}

function assumeWestern(bytes: Uint8Array): SheetText {
  const text = decodeAs(bytes, ASSUMED);
  const garbled = text.search(GARBLED);
  if (garbled >= 0) {
    throw unreadable(
      `The sheet mixes UTF-8, as on line ${lineAt(text, garbled)}, with another encoding, or is in neither. ${SAVE_AS_CSV}, or give its encoding.`,
    );
  }
  const doubt = text.search(DOUBTFUL);
  if (doubt >= 0) {
    const word = bytes.subarray(...wordAround(text, doubt));
    const readings = SUGGESTED.map((name) => `${quoted(decode(word, name))} in ${name}`);
    throw unreadable(
      `The sheet is not Unicode, and its encoding is unclear: line ${lineAt(text, doubt)} reads ${listed(readings.filter((reading) => !reading.includes('\ufffd')))}. Give its encoding, or save it as "CSV UTF-8".`,
    );
  }
  const examples = new Set<string>();
  let looked = 0;
  for (const { index } of text.matchAll(/[\x80-\uffff]/g)) {
    examples.add(quoted(text.slice(...wordAround(text, index))));
    if (examples.size === 5 || ++looked === 1000) break;
  }
  const note = `The sheet is not Unicode, so it was read as ${ASSUMED} (Western European), giving ${listed([...examples])}. If that looks wrong, give its encoding.`;
  return { text, notes: [note] };
}

export function decodeSheet(bytes: Uint8Array, label: string | undefined): SheetText {
  const given = label === undefined ? undefined : encodingNamed(label);
  const evident = unicodeForm(bytes) ?? (!isAscii(bytes) && isUtf8(bytes) ? 'utf-8' : undefined);
  const encoding = evident ?? given ?? (isAscii(bytes) ? 'utf-8' : undefined);
  if (!encoding) return assumeWestern(bytes);
  const overruled = given !== undefined && given !== encoding;
  return {
    text: decodeAs(bytes, encoding),
    notes: overruled ? [`The sheet is in ${encoding}, so it was not read as ${given}.`] : [],
  };
}
