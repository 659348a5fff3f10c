import { type InferenceSession, Tensor } from 'onnxruntime-node';
import { WIDTH } from '../graphs/encoder';
import { floatOutput, openSession, type SessionOptions } from '../graphs/session';
import { modelFile, modelFolder } from '../model-folder';
import { WEIGHTS_FILE } from '../weights/pinned-models';
import { Safetensors } from '../weights/safetensors';
import { TEXT_TOKENS } from './siglip-graphs';
import { openTextTokenizer, type TextTokenizer } from './tokenizers';
import { DEFAULT_VARIANT, VARIANTS } from './variants';

/** SigLIP's text tower. It runs on the calling thread, and blocks it. */
export class TextTower {
  static async open(options: SessionOptions, variant = DEFAULT_VARIANT): Promise<TextTower> {
    const folder = options.folder ?? modelFolder();
    const { pinned } = VARIANTS[variant];
    return new TextTower(
      await openSession(`${variant}-text`, { ...options, urgent: true }),
      await openTextTokenizer(folder, variant),
      new Safetensors(modelFile(folder, pinned, WEIGHTS_FILE)),
    );
  }

  private constructor(
    private readonly session: InferenceSession,
    private readonly tokenizer: TextTokenizer,
    private readonly weights: Safetensors,
  ) {}

  async embed(text: string): Promise<Float32Array> {
    const ids = this.tokenizer.tokens(text);
    const embeddings = this.weights.rows('text_model.embeddings.token_embedding.weight', ids);
    const tokens = new Tensor(embeddings, [1, TEXT_TOKENS, WIDTH]);
    return floatOutput(await this.session.run({ tokens }), 'vector');
  }

  close(): Promise<void> {
    this.tokenizer.close();
    this.weights.close();
    return this.session.release();
  }
}
