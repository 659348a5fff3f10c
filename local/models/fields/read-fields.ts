import type { AiFields } from '#contract/ai-fields';
import { CONTENT_TYPE } from './image-questions.ts';
import { ask, type LabelVectors, type Question } from './question.ts';

export const QUESTIONS: Question[] = [CONTENT_TYPE];

export function readFields(image: Float32Array, labels: LabelVectors): AiFields {
  const content_type = ask(CONTENT_TYPE, image, labels);
  return content_type ? { content_type } : {};
}
