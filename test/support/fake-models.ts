import sharp from 'sharp';
import { ModelRefusalError, ModelUnavailableError, type Models } from '#core/base/ports/models';

export const COLOURS = {
  red: [220, 30, 30],
  orange: [240, 140, 20],
  green: [30, 170, 60],
  blue: [30, 60, 220],
  white: [255, 255, 255],
  black: [0, 0, 0],
};

const NAMES = Object.keys(COLOURS);

export type Behaviour = 'working' | 'away' | 'refusing' | 'hanging';

function unit(weights: number[]) {
  const length = Math.hypot(...weights);
  return Float32Array.from(weights, (weight) => weight / length);
}

/** How much of the picture is nearest to each colour. */
async function colourShares(image: Uint8Array) {
  const pixels = await sharp(image).resize(8, 8, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  const shares = NAMES.map(() => 0);
  for (let at = 0; at < pixels.length; at += 3) {
    const distances = Object.values(COLOURS).map((colour) =>
      Math.hypot(...colour.map((value, channel) => value - pixels[at + channel])),
    );
    shares[distances.indexOf(Math.min(...distances))] += 1;
  }
  return shares;
}

/** The last dimension is for queries that name no colour: every image lacks it. */
export function textVector(text: string) {
  const named = NAMES.map((name) => Number(text.toLowerCase().includes(name)));
  return unit([...named, Number(!named.includes(1))]);
}

export async function imageVector(image: Uint8Array) {
  return unit([...(await colourShares(image)), 0]);
}

export const FAKE_FIELDS = {
  content_type: 'photo',
  shot_type: 'close-up',
  usage_type: 'commercial',
  tags: ['specimen'],
} as const;

/** It says nothing of colour, so that a test can tell a match by meaning from one by words. */
export const FAKE_DESCRIPTION = 'A plain swatch of paint.';

export const FAKE_TEXT = 'Mind the gap';

/** Orange and black in equal parts make a warning sign, and nothing else holds text. */
export async function isSign(image: Uint8Array) {
  const shares = await colourShares(image);
  return ['orange', 'black'].every((name) => shares[NAMES.indexOf(name)] >= 24);
}

/** Models that see colours and nothing else: the query "red" finds what is mostly red. */
export class FakeModels implements Models {
  readonly embeddingModel: string = 'fake-colours';
  behaviour: Behaviour = 'working';
  describes = true;

  status() {
    const state = this.behaviour === 'away' ? 'unavailable' : 'ready';
    return {
      embedding: state,
      description: this.describes ? state : 'off',
      download: null,
    } as const;
  }

  async embedText(text: string) {
    if (this.behaviour === 'away') throw new ModelUnavailableError('The fake model is away');
    // The description fits a swatch of any colour.
    return textVector(text === FAKE_DESCRIPTION ? NAMES.join(' ') : text);
  }

  async embedImage(jpeg: Uint8Array) {
    await this.#behave();
    const findings = { ...FAKE_FIELDS, ...((await isSign(jpeg)) && { textLikely: true as const }) };
    return { vector: await imageVector(jpeg), findings };
  }

  async describe() {
    await this.#behave();
    return { description: FAKE_DESCRIPTION };
  }

  async readText() {
    await this.#behave();
    return FAKE_TEXT;
  }

  async cosineRange() {
    return { unrelated: 0.05, match: 0.2, certain: 1 };
  }

  async #behave() {
    if (this.behaviour === 'away') throw new ModelUnavailableError('The fake model is away');
    if (this.behaviour === 'refusing') throw new ModelRefusalError('The fake model refuses');
    if (this.behaviour === 'hanging') await new Promise(() => undefined);
  }
}

/** The same sight in another vector space, where the first model's vectors mean other colours. */
export class OtherFakeModels extends FakeModels {
  override readonly embeddingModel = 'other-colours';

  override async embedText(text: string) {
    return (await super.embedText(text)).reverse();
  }

  override async embedImage(jpeg: Uint8Array) {
    const { vector, findings } = await super.embedImage(jpeg);
    return { vector: vector.reverse(), findings };
  }
}
