import { ACCESSORIES, type AiFields, GARMENTS } from '#contract/ai-fields';
import { CONTENT_TYPE, MEDIA_INTENT, SHOT_TYPE, USAGE_TYPE } from './image-questions';
import {
  PRODUCT_CATEGORY,
  SHOWS_PRODUCT,
  TARGET_AUDIENCE,
  TARGET_GENDER,
} from './product-questions';
import { ask, type Fit, type Question } from './question';

export const QUESTIONS: Question[] = [
  CONTENT_TYPE,
  SHOT_TYPE,
  USAGE_TYPE,
  MEDIA_INTENT,
  SHOWS_PRODUCT,
  PRODUCT_CATEGORY,
  TARGET_AUDIENCE,
  TARGET_GENDER,
];

const WORN = new Set<string | undefined>([...GARMENTS, ...ACCESSORIES]);
const FOR_AN_AGE = new Set([...WORN, 'toys', 'baby-gear']);

/** Asks only what makes sense: a diagram has no shot type, and a sofa is made for no gender. */
export function readFields(fitOf: Fit): AiFields {
  const answer = <Answer extends string>(question: Question<Answer>, applies = true) =>
    applies ? ask(question, fitOf) : undefined;

  const contentType = answer(CONTENT_TYPE);
  const hasCamera = contentType === 'photo' || contentType === '3d-render';
  const isProduct = answer(SHOWS_PRODUCT, hasCamera) !== undefined;
  const category = answer(PRODUCT_CATEGORY, isProduct);
  const intent = answer(MEDIA_INTENT);
  const fields: AiFields = {
    content_type: contentType,
    shot_type: answer(SHOT_TYPE, hasCamera),
    usage_type: answer(USAGE_TYPE),
    media_intent: intent === 'product-listing' && !isProduct ? undefined : intent,
    product_category: category,
    target_audience: answer(TARGET_AUDIENCE, FOR_AN_AGE.has(category)),
    target_gender: answer(TARGET_GENDER, WORN.has(category)),
  };
  return Object.fromEntries(
    Object.entries<string | undefined>(fields).filter(([, value]) => value),
  );
}
