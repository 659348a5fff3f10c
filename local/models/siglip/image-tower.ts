import type { InferenceSession } from 'onnxruntime-node';
import { patchTensor, squash } from '../graphs/image-input';
import { floatOutput, openSession, type SessionOptions } from '../graphs/session';
import { DEFAULT_VARIANT, VARIANTS } from './variants';

/** SigLIP's image tower. It runs on the calling thread, and blocks it. */
export class ImageTower {
  static async open(options: SessionOptions, variant = DEFAULT_VARIANT): Promise<ImageTower> {
    return new ImageTower(await openSession(`${variant}-image`, options), VARIANTS[variant].side);
  }

  private constructor(
    private readonly session: InferenceSession,
    readonly side: number,
  ) {}

  async embed(image: Uint8Array): Promise<Float32Array> {
    return this.embedPixels(await squash(image, this.side));
  }

  /** Takes `side` × `side` RGB bytes. */
  async embedPixels(rgb: Uint8Array): Promise<Float32Array> {
    const outputs = await this.session.run({ patches: patchTensor(rgb, this.side) });
    return floatOutput(outputs, 'vector');
  }

  close(): Promise<void> {
    return this.session.release();
  }
}
