import type { AiFields } from '#contract/ai-fields';
import type { Question } from './question.ts';

export const CONTENT_TYPE: Question<NonNullable<AiFields['content_type']>> = {
  confidence: 0.5,
  answers: {
    photo: [
      'a photo',
      'a photo of people',
      'a photo of an animal',
      'a product photo',
      'a photo of clothing',
      'a photo of a landscape',
    ],
    illustration: ['an illustration', 'a vector illustration', 'a cartoon drawing'],
    '3d-render': ['a 3d render', 'a ray traced scene', 'a scene from a 3d video game'],
    screenshot: ['a screenshot', 'a screenshot of a web page', 'a screenshot of a terminal'],
    diagram: ['a diagram', 'a flowchart', 'a chart'],
  },
};
