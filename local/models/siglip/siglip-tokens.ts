import type { Tokenizer } from '@huggingface/tokenizers';
import { TEXT_TOKENS } from './siglip-graphs.ts';

/** Ends the text, and pads it. */
const END = 1;
/** Far more than 64 tokens can hold. It bounds the tokenizer's work. */
const MAX_CHARACTERS = 2000;

export function siglipTokens(tokenizer: Tokenizer, text: string): number[] {
  // The model was trained without punctuation, and tokenizer.json lets these three through.
  const plain = text.slice(0, MAX_CHARACTERS).replace(/[/<>]/g, '');
  const ids = tokenizer.encode(plain, { add_special_tokens: false }).ids.slice(0, TEXT_TOKENS - 1);
  return Array.from({ length: TEXT_TOKENS }, (_, position) => ids[position] ?? END);
}
