import * as z from 'zod';
import { COLOR_NAMES } from './colors';
import {
  boundsOf,
  byField,
  FIELDS,
  RANGED_FIELDS,
  VALUE_FILTERS,
  type FieldWith,
  type MetadataField,
} from './fields';
import { IMAGE_TYPES, type ImageType } from './file-types';
import { MISSABLE_FIELDS, NO_DOMAIN } from './filter-values';
import {
  MAX_FILTERED_SKUS,
  MAX_LABEL_LENGTH,
  MAX_PATH_LENGTH,
  MAX_PIXELS,
  MAX_RATING,
} from './limits';
import { metadata } from './metadata';
import {
  calendarDate,
  flag,
  moment,
  oneOf,
  parseList,
  recordId,
  text,
  wholeNumber,
} from './scalars';

const RATIO = /^\d*\.?\d+(:\d*\.?\d+)?$/;
const RATIO_ERROR = 'must be a ratio such as 16:9, or a positive number';

const ratio = z
  .union([z.number().positive(RATIO_ERROR), z.string().regex(RATIO, RATIO_ERROR)], {
    error: RATIO_ERROR,
  })
  .transform((value) => {
    const [width, height = 1] = String(value).split(':');
    return Number(width) / Number(height);
  })
  .refine((value) => Number.isFinite(value) && value > 0, RATIO_ERROR);

const pixels = wholeNumber(0, MAX_PIXELS);
const stars = wholeNumber(0, MAX_RATING);
const label = text(MAX_LABEL_LENGTH);

const skus = z
  .union([z.string(), z.array(z.string())], 'must be a list of SKUs')
  .transform(parseList)
  .pipe(
    z
      .array(label, 'must be a list of SKUs')
      .max(MAX_FILTERED_SKUS, `must be at most ${MAX_FILTERED_SKUS} SKUs`),
  );

function filterOn(name: MetadataField): z.ZodType {
  const { type, governsDelivery } = FIELDS[name];
  const schema = metadata.shape[name].unwrap();
  if (governsDelivery) return schema.describe("By its own value, or else its domain's default.");
  return type === 'choice' ? schema : schema.describe('In any letter case.');
}

type Given<Name extends MetadataField> = ReturnType<(typeof metadata.shape)[Name]['unwrap']>;

const values = byField(VALUE_FILTERS, filterOn) as {
  [Name in FieldWith<'filtered', 'value'>]: Given<Name>;
};

const ranges = Object.fromEntries(
  RANGED_FIELDS.flatMap((name) => boundsOf(name).map((bound) => [bound, filterOn(name)])),
) as { [Name in FieldWith<'filtered', 'range'> as `${Name}_${'from' | 'to'}`]: Given<Name> };

/** Lists and searches take the same filters. */
export const filters = z
  .object({
    ...values,
    mime: oneOf(Object.keys(IMAGE_TYPES) as ImageType[]),
    color: oneOf(COLOR_NAMES).describe('One of the main colours of its palette.'),
    domain: label.describe(`\`${NO_DOMAIN}\` for assets without one.`),
    product_skus: skus.describe('Any of these: separated by commas, or as a JSON list.'),
    tag: label.describe('In any letter case.'),
    collection: recordId.describe("A collection's id."),
    folder: text(MAX_PATH_LENGTH).describe('In this folder or below it. `/` is the top.'),
    subfolders: z
      .union([flag, z.stringbool()], 'must be true or false')
      .describe('False leaves out what lies below `folder`.'),
    archived: z
      .union([flag, z.literal('any'), z.stringbool()], 'must be true, false or any')
      .describe('False unless given; `any` gives both kinds.'),
    missing: oneOf(MISSABLE_FIELDS).describe('Only the images that lack this.'),
    uploaded_by: label.describe('The id of a member, an API key or a link.'),
    uploaded_from: moment.describe('A UTC date or a time. Every bound is inclusive.'),
    uploaded_to: moment,
    updated_since: moment,
    taken_from: calendarDate.describe("By the camera's clock."),
    taken_to: calendarDate,
    ...ranges,
    rating: stars.describe('An image without a rating passes no filter on it.'),
    min_rating: stars,
    max_rating: stars,
    aspect_ratio: ratio.describe('`16:9` or a number; matches within 2%.'),
    min_aspect_ratio: ratio,
    max_aspect_ratio: ratio,
    min_width: pixels,
    max_width: pixels,
    min_height: pixels,
    max_height: pixels,
    min_w: pixels.describe('Short for min_width.'),
    max_w: pixels.describe('Short for max_width.'),
    min_h: pixels.describe('Short for min_height.'),
    max_h: pixels.describe('Short for max_height.'),
  })
  .partial();

export type Filters = z.output<typeof filters>;
