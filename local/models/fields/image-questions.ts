import type { FieldQuestion } from './question';

/** Photos show anything at all, so they need many captions to stand up to the narrower kinds. */
export const CONTENT_TYPE: FieldQuestion<'content_type'> = {
  confidence: 0.4,
  answers: {
    photo: [
      'a photo',
      'a photo of people',
      'a photo of a child',
      'a photo of an animal',
      'a photo of a dog',
      'an action photo of a sport',
      'a photo of a street',
      'a photo of a room',
      'a photo of food',
      'a photo of a landscape',
      'a photo of a plant',
      'a photo of a vehicle',
      'a photo of a page of text',
      'a photo of the night sky',
      'an aerial photo',
      'a product photo on a white background',
      'a photo of a model wearing clothes',
      'a photo of second-hand clothes',
    ],
    illustration: [
      'an illustration',
      'a flat vector illustration',
      'a cartoon drawing',
      'a stylised illustration of a landscape',
      'a painting',
      'a pencil sketch',
      'a logo',
      'an icon',
    ],
    '3d-render': [
      'a 3d render',
      'a ray traced rendering of simple shapes',
      'a scene rendered in a 3d game engine',
      'a 3d cartoon character',
      'a 3d illustration',
      'a low poly 3d model',
    ],
    screenshot: [
      'a screenshot of a web page',
      'a screenshot of an application window',
      'a screenshot of a terminal',
      'a screenshot of source code',
      'a cropped screenshot of a user interface',
      'a screenshot of a settings form',
      'a screenshot of a phone app',
      'a screenshot of a computer desktop',
    ],
    diagram: [
      'a diagram',
      'a flowchart of boxes and arrows',
      'a chart of data',
      'a geometry figure with labels',
      'a technical drawing',
      'a figure from a textbook',
    ],
  },
};

export const SHOT_TYPE: FieldQuestion<'shot_type'> = {
  confidence: 0.55,
  answers: {
    'close-up': [
      'a close-up photo',
      'a macro photo of a detail',
      'a close-up of an object',
      'a close-up of a detail of a garment',
      'a close-up of the collar of a top',
      'a close-up of the pocket of trousers',
      'a close-up of fabric and stitching',
      "a close-up of an animal's face",
    ],
    'medium-shot': [
      'a medium shot of a person from the waist up',
      'a medium shot of people',
      'a medium shot of an animal',
      'a photo of a model wearing trousers',
      'a product photo on a white background',
      'a photo of a model wearing clothes',
      'a photo of second-hand clothes',
    ],
    'wide-shot': [
      'a wide shot of people in the distance',
      'a wide shot of an animal in the distance',
      'a full-length shot of a person outdoors',
      'a wide view of a street',
      'a wide view of a room',
    ],
    portrait: ['a portrait of a person looking at the camera', 'a headshot', 'a selfie'],
    landscape: [
      'a photo of a landscape',
      'a scenic view of nature',
      'a city skyline',
      'an aerial photo',
    ],
  },
};

export const USAGE_TYPE: FieldQuestion<'usage_type'> = {
  confidence: 0.6,
  answers: {
    editorial: [
      'a news photo',
      'a press photo of a sports event',
      'a documentary street photo',
      'a nature photo from a magazine',
    ],
    commercial: [
      'a product photo on a white background',
      'a photo of a model wearing clothes',
      'a photo of second-hand clothes',
      'an advertisement',
      'a styled stock photo',
    ],
    personal: [
      'a family snapshot',
      'a snapshot of my pet',
      'a holiday snapshot',
      'a snapshot of friends',
      'a selfie',
    ],
    educational: [
      'a figure from a textbook',
      'a diagram',
      'a screenshot from a software tutorial',
      'lecture notes',
    ],
  },
};

export const MEDIA_INTENT: FieldQuestion<'media_intent'> = {
  confidence: 0.6,
  answers: {
    'product-listing': [
      'a product photo on a white background',
      'a photo of a model wearing clothes',
      'a photo of second-hand clothes',
    ],
    lifestyle: [
      'a candid photo of everyday life',
      'people enjoying an activity outdoors',
      'a family snapshot',
      'a snapshot of my pet',
      'a styled stock photo',
    ],
    promotional: ['an advertisement', 'a sale banner with a slogan', 'a poster for an event'],
    informational: [
      'a diagram',
      'a chart of data',
      'a screenshot from a software tutorial',
      'a page of a document',
    ],
    decorative: [
      'a desktop wallpaper',
      'a scenic view of nature',
      'an abstract pattern',
      'a work of art',
    ],
  },
};
