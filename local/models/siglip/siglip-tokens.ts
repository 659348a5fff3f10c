import type { Tokenizer } from '@huggingface/tokenizers';
import { TEXT_TOKENS } from './siglip-graphs';

/** Ends the text, and pads it. */
const END = 1;
/** The token of the byte 0. Those of the other bytes follow it. */
const FIRST_BYTE = 3;
/** Far more than 64 tokens can hold. It bounds the tokenizer's work. */
const MAX_CHARACTERS = 2000;

export function siglipTokens(tokenizer: Tokenizer, text: string): number[] {
  // The model was trained without punctuation, and tokenizer.json lets these three through.
  const plain = text.slice(0, MAX_CHARACTERS).replace(/[/<>]/g, '');
  const ids = tokenizer
    .tokenize(plain)
    .flatMap((token) => idsOf(tokenizer, token))
    .slice(0, TEXT_TOKENS - 1);
  return Array.from({ length: TEXT_TOKENS }, (_, position) => ids[position] ?? END);
}

/** What the vocabulary lacks is spelt in bytes, which the library does not do for this model. */
function idsOf(tokenizer: Tokenizer, token: string): number | number[] {
  return (
    tokenizer.token_to_id(token) ?? Array.from(Buffer.from(token), (byte) => FIRST_BYTE + byte)
  );
}
