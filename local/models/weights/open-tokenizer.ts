import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import { modelFile, type ModelFolder } from '../model-folder';
import { type PinnedModel, TOKENIZER_FILE } from './pinned-models';

export async function openTokenizer(folder: ModelFolder, model: PinnedModel): Promise<Tokenizer> {
  const definition = await readFile(modelFile(folder, model, TOKENIZER_FILE), 'utf8');
  return new Tokenizer(JSON.parse(definition) as object, { clean_up_tokenization_spaces: false });
}
