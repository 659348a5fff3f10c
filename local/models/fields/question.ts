import type { AiField, AiFields } from '#contract/ai-fields';

/** A choice between answers, each with the captions that an image of that kind might have. */
export interface Question<Answer extends string = string> {
  answers: Record<Answer, readonly string[]>;
  /** Captions of images for which no answer is right. */
  otherwise?: readonly string[];
  /** The probability below which the best answer is not given. */
  confidence: number;
}

export type FieldQuestion<Field extends AiField> = Question<NonNullable<AiFields[Field]>>;

/** The vector of each caption. */
export type LabelVectors = ReadonlyMap<string, Float32Array>;

/** How far a caption's cosine with the image lies above that of an unrelated one. */
export type Fit = (caption: string) => number;

/** From a cosine to a logit. SigLIP learnt 117, and SigLIP 2 113. */
export const LOGIT_SCALE = 115;

export function captionsOf({ answers, otherwise = [] }: Question): string[] {
  return [...Object.values(answers).flat(), ...otherwise];
}

/** A softmax over all the question's captions, summed by answer. */
export function ask<Answer extends string>(
  question: Question<Answer>,
  fitOf: Fit,
): Answer | undefined {
  const weigh = (captions: readonly string[]) =>
    captions.reduce((sum, text) => sum + Math.exp(LOGIT_SCALE * fitOf(text)), 0);

  const weighed = (Object.keys(question.answers) as Answer[]).map((answer) => ({
    answer,
    weight: weigh(question.answers[answer]),
  }));
  const total = weighed.reduce((sum, { weight }) => sum + weight, weigh(question.otherwise ?? []));
  const best = weighed.reduce((a, b) => (b.weight > a.weight ? b : a));
  return best.weight / total >= question.confidence ? best.answer : undefined;
}

export function cosine(image: Float32Array, labels: LabelVectors, caption: string): number {
  const label = labels.get(caption);
  if (!label) throw new Error(`There is no vector for the caption '${caption}'`);
  let sum = 0;
  for (let at = 0; at < image.length; at++) sum += (image[at] ?? 0) * (label[at] ?? 0);
  return sum;
}
