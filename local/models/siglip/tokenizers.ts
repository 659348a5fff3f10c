import type { ModelFolder } from '../model-folder';
import { openTokenizer } from '../weights/open-tokenizer';
import { TEXT_TOKENS } from './siglip-graphs';
import { type Variant, VARIANTS } from './variants';
import { Vocabulary } from './vocabulary';

export interface TextTokenizer {
  /** Always as many as the text tower takes. */
  tokens(text: string): number[];
  close(): void;
}

const END = 1;
/** Far more than 64 tokens can hold. It bounds the tokenizer's work. */
const MAX_CHARACTERS = 1000;

/** What a vocabulary lacks is spelt in bytes, whose tokens follow that of the byte 0. */
function inBytes(piece: string, firstByte: number): number[] {
  return Array.from(Buffer.from(piece), (byte) => firstByte + byte);
}

function padded(ids: number[], padding: number): number[] {
  const ended = [...ids.slice(0, TEXT_TOKENS - 1), END];
  return Array.from({ length: TEXT_TOKENS }, (_, position) => ended[position] ?? padding);
}

/** Joins neighbours into known pieces, the commonest first, which is the one with the lowest id. */
export function piecesOf(word: string, idOf: Vocabulary['idOf']): string[] {
  const pieces = Array.from(word);
  const joined = (at: number): string => pieces.slice(at, at + 2).join('');
  const rankAt = (at: number): number => (at + 1 < pieces.length && idOf(joined(at))) || Infinity;
  const ranks = pieces.map((_, at) => rankAt(at));
  for (let best = Math.min(...ranks); best < Infinity; best = Math.min(...ranks)) {
    const at = ranks.indexOf(best);
    pieces.splice(at, 2, joined(at));
    ranks.splice(at, 2, rankAt(at));
    if (at > 0) ranks[at - 1] = rankAt(at - 1);
  }
  return pieces;
}

function secondTokenizer(folder: ModelFolder): TextTokenizer {
  const vocabulary = new Vocabulary(folder);
  const idOf = (piece: string): number | undefined => vocabulary.idOf(piece);
  return {
    tokens(text) {
      const plain = text.slice(0, MAX_CHARACTERS).normalize('NFC').toLowerCase().trim();
      const pieces = piecesOf(plain.replace(/\s+/g, '▁'), idOf);
      const ids = pieces.flatMap((piece) => idOf(piece) ?? inBytes(piece, 217));
      return padded(ids, 0);
    },
    close: () => vocabulary.close(),
  };
}

async function firstTokenizer(folder: ModelFolder, variant: Variant): Promise<TextTokenizer> {
  const tokenizer = await openTokenizer(folder, VARIANTS[variant].pinned);
  return {
    tokens(text) {
      // The model was trained without punctuation, and tokenizer.json lets these three through.
      const pieces = tokenizer.tokenize(text.slice(0, MAX_CHARACTERS).replace(/[/<>]/g, ''));
      const ids = pieces.flatMap((piece) => tokenizer.token_to_id(piece) ?? inBytes(piece, 3));
      return padded(ids, END);
    },
    close() {},
  };
}

export async function openTextTokenizer(
  folder: ModelFolder,
  variant: Variant,
): Promise<TextTokenizer> {
  return variant === 'siglip2' ? secondTokenizer(folder) : firstTokenizer(folder, variant);
}
