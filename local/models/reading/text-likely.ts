import type { AiFields } from '#contract/ai-fields';
import { SHOWS_PRODUCT } from '../fields/product-questions';
import { ask, type Fit, type Question } from '../fields/question';

const PACKAGED = ['beauty', 'health', 'books', 'stationery', 'food', 'drinks', 'pet-supplies'];

/** A needless reading costs a second or two, and a missed one is never made up, so the bar is low. */
export const SHOWS_TEXT: Question<'text'> = {
  confidence: 0.15,
  answers: {
    text: [
      'a photo of a page of text',
      'a photo of a document',
      'a photo of a receipt',
      'a photo of a menu',
      'a photo of a book',
      'a photo of a newspaper',
      'a photo of handwriting',
      'a photo of a poster',
      'a photo of a sign',
      'a photo of a label',
      'a photo of a road sign',
      'a photo of a shop front with its name',
      'a photo of a business card',
      'a photo of a whiteboard',
      'a photo of packaging with a brand name',
      'a photo of a bottle with a printed label',
      'a t-shirt with a printed slogan',
      'a sale banner with a slogan',
      'a poster for an event',
      'an advertisement',
      'a quote in large letters',
      'a meme with a caption',
      'a logo',
      'a photo of brand names and logos',
      'a photo with words written on it',
    ],
  },
  otherwise: [
    ...SHOWS_PRODUCT.answers.product,
    ...(SHOWS_PRODUCT.otherwise ?? []).filter((caption) => !caption.includes('text')),
    'a photo of a room',
    'a photo of food',
    'a photo of a plant',
    'a photo of a vehicle',
  ],
};

export function isTextLikely(fitOf: Fit, fields: AiFields): boolean {
  const { content_type: type, product_category: category = '' } = fields;
  if (type !== 'photo' && type !== '3d-render') return true;
  return PACKAGED.includes(category) || ask(SHOWS_TEXT, fitOf) !== undefined;
}
