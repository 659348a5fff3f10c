import type { InferenceSession } from 'onnxruntime-node';
import { patchTensor, squash } from '../graphs/image-input';
import { floatOutput, openSession, type SessionOptions } from '../graphs/session';
import { IMAGE_SIDE } from './siglip-graphs';

/** SigLIP's image tower. It runs on the calling thread, and blocks it. */
export class ImageTower {
  static async open(options: SessionOptions): Promise<ImageTower> {
    return new ImageTower(await openSession('siglip-image', options));
  }

  private constructor(private readonly session: InferenceSession) {}

  async embed(image: Uint8Array): Promise<Float32Array> {
    return this.embedPixels(await squash(image, IMAGE_SIDE));
  }

  /** Takes 224 × 224 RGB bytes. */
  async embedPixels(rgb: Uint8Array): Promise<Float32Array> {
    const outputs = await this.session.run({ patches: patchTensor(rgb, IMAGE_SIDE) });
    return floatOutput(outputs, 'vector');
  }

  close(): Promise<void> {
    return this.session.release();
  }
}
