// Every descriptive field, once. No Zod here: the web app reads this table too.
import { AI_FIELD_VALUES } from './ai-fields';
import {
  MAX_DESCRIPTION_LENGTH,
  MAX_IMAGE_TEXT_LENGTH,
  MAX_LABEL_LENGTH,
  MAX_LINE_LENGTH,
  MAX_POSITION,
  MAX_RATING,
} from './limits';

/** A `code` is a line that a spreadsheet could take for a number. A `moment` is a date or a time. */
export type FieldType =
  'line' | 'code' | 'paragraph' | 'tags' | 'choice' | 'number' | 'json' | 'date' | 'moment';

export type FileTag = `${'xmp' | 'iptc' | 'exif' | 'png'}:${string}`;

export interface Field {
  label: string;
  /** For a filter's chip and the reason for a match, if not the label. */
  shortLabel?: string;
  /** For the API's reference and the command's help. */
  about?: string;
  type: FieldType;
  /** The most characters of a text, which is `MAX_LABEL_LENGTH` unless given, or the highest number. */
  limit?: number;
  /** All that a `choice` takes, or suggestions for a `line`. */
  options?: readonly string[];
  /** Stillroom's models fill it in. */
  inferred?: true;
  /** Where a file may say it, the surest first. XMP leads, as editors cut what IPTC cannot hold. */
  fileTags?: readonly FileTag[];
  /** What else a sheet may head its column, besides the field's name. */
  headers?: readonly string[];
  /** A query's words are looked for in it. The lower the rank, the stronger a reason its match is. */
  searched?: number;
  /** By the filter of its own name, or by the two that end in `_from` and `_to`. */
  filtered?: 'value' | 'range';
  /** A link's visitor sees it. */
  shared?: true;
  /** An assistant's list of images has it. */
  summarised?: true;
  /** An upload's form and command offer it for a whole batch. */
  batched?: true;
  /** It says something of one product, and would be false of another. */
  ofProduct?: true;
  /** It decides who can fetch the image, so no model sets it. A domain can give it a default. */
  governsDelivery?: true;
}

/** Between the names of several creators, as in EXIF. */
export const NAME_SEPARATOR = '; ';

const category = <const Options extends readonly string[]>(label: string, options: Options) =>
  ({ label, type: 'choice', options, inferred: true, filtered: 'value' }) as const;

const TABLE = {
  title: {
    label: 'Title',
    type: 'line',
    limit: MAX_LINE_LENGTH,
    fileTags: [
      'xmp:title',
      'iptc:Object Name',
      'exif:XPTitle',
      'png:Title',
      'xmp:Headline',
      'iptc:Headline',
    ],
    headers: ['image title'],
    searched: 4,
    shared: true,
    summarised: true,
  },
  description: {
    label: 'Description',
    type: 'paragraph',
    limit: MAX_DESCRIPTION_LENGTH,
    inferred: true,
    fileTags: [
      'xmp:description',
      'iptc:Caption/Abstract',
      'exif:ImageDescription',
      'exif:XPComment',
      'png:Description',
    ],
    headers: ['caption', 'image description'],
    searched: 9,
  },
  alt_text: {
    label: 'Alt Text',
    shortLabel: 'Alt text',
    type: 'paragraph',
    limit: MAX_LINE_LENGTH,
    inferred: true,
    fileTags: ['xmp:AltTextAccessibility'],
    headers: ['alt', 'alt tag', 'alternative text', 'image alt', 'image alt text'],
    searched: 10,
    shared: true,
  },
  tags: {
    label: 'Tags',
    type: 'tags',
    inferred: true,
    fileTags: ['xmp:subject', 'iptc:Keywords', 'exif:XPKeywords'],
    headers: ['tag', 'keywords', 'keyword', 'image tags'],
    searched: 8,
  },
  image_text: {
    label: 'Text in the Image',
    shortLabel: 'Text in image',
    about: 'The text that can be read in the image.',
    type: 'paragraph',
    limit: MAX_IMAGE_TEXT_LENGTH,
    inferred: true,
    headers: ['text in image', 'text in the image'],
    searched: 7,
  },
  copyright: {
    label: 'Copyright',
    type: 'line',
    limit: MAX_LINE_LENGTH,
    fileTags: ['xmp:rights', 'iptc:Copyright Notice', 'exif:Copyright', 'png:Copyright'],
    headers: ['copyright notice'],
    searched: 13,
    shared: true,
  },
  creator: {
    label: 'Creator',
    about: 'Who made it. Semicolons part several names.',
    type: 'line',
    limit: MAX_LINE_LENGTH,
    fileTags: ['xmp:creator', 'iptc:By-line', 'exif:Artist', 'exif:XPAuthor', 'png:Author'],
    headers: ['creators', 'photographer', 'author', 'artist', 'by-line'],
    searched: 15,
    filtered: 'value',
    batched: true,
  },
  credit: {
    label: 'Credit',
    about: 'The credit line to print beside it.',
    type: 'line',
    limit: MAX_LINE_LENGTH,
    fileTags: ['xmp:Credit', 'iptc:Credit'],
    headers: ['credit line', 'photo credit', 'image credit'],
    searched: 16,
    filtered: 'value',
    batched: true,
  },
  usage_terms: {
    label: 'Usage Terms',
    shortLabel: 'Usage terms',
    about: 'How it may be used.',
    type: 'paragraph',
    limit: MAX_DESCRIPTION_LENGTH,
    fileTags: ['xmp:UsageTerms'],
    headers: ['rights usage terms', 'terms of use', 'usage rights'],
    searched: 17,
    filtered: 'value',
    batched: true,
  },
  rating: {
    label: 'Rating',
    about: `From 0 to ${MAX_RATING} stars.`,
    type: 'number',
    limit: MAX_RATING,
    fileTags: ['xmp:Rating', 'exif:Rating', 'xmp:RatingPercent', 'exif:RatingPercent'],
    headers: ['stars', 'star rating'],
    batched: true,
  },
  shot_type: {
    ...category('Shot Type', AI_FIELD_VALUES.shot_type),
    shortLabel: 'Shot',
    headers: ['shot'],
  },
  usage_type: {
    ...category('Usage Type', AI_FIELD_VALUES.usage_type),
    shortLabel: 'Usage',
    headers: ['usage'],
  },
  content_type: {
    ...category('Content Type', AI_FIELD_VALUES.content_type),
    shortLabel: 'Content',
  },
  media_intent: { ...category('Media Intent', AI_FIELD_VALUES.media_intent), headers: ['intent'] },
  target_audience: {
    ...category('Target Audience', AI_FIELD_VALUES.target_audience),
    headers: ['audience'],
  },
  target_gender: {
    ...category('Target Gender', AI_FIELD_VALUES.target_gender),
    headers: ['gender'],
  },
  product_category: {
    ...category('Product Category', AI_FIELD_VALUES.product_category),
    shortLabel: 'Category',
    type: 'line',
    headers: ['category'],
    searched: 11,
  },
  product_sku: {
    label: 'SKU',
    type: 'code',
    headers: [
      'sku',
      'skus',
      'sku #',
      'sku code',
      'sku number',
      'sku no',
      'variant sku',
      'item sku',
    ],
    searched: 1,
    filtered: 'value',
    summarised: true,
  },
  product_variant: {
    label: 'Variant',
    type: 'code',
    headers: ['variant', 'variant name'],
    searched: 5,
    filtered: 'value',
    summarised: true,
    ofProduct: true,
  },
  position: {
    label: 'Position',
    about: "Its place among its product's images.",
    type: 'number',
    limit: MAX_POSITION,
    headers: ['image position', 'sort order'],
    ofProduct: true,
  },
  product_data: {
    label: 'Product Data',
    shortLabel: 'Product data',
    type: 'json',
    searched: 6,
    ofProduct: true,
  },
  visibility: {
    label: 'Visibility',
    about: 'A private image has no address that works for everyone.',
    type: 'choice',
    options: ['public', 'private'],
    filtered: 'value',
    governsDelivery: true,
  },
  available_from: {
    label: 'Available From',
    shortLabel: 'Embargo lifts',
    about: 'When its embargo lifts: a time with its offset, or a date, which starts at 00:00 UTC.',
    type: 'moment',
    headers: ['embargo', 'embargo date', 'embargo until', 'embargoed until'],
    filtered: 'range',
    governsDelivery: true,
  },
  license_expires: {
    label: 'License Expiry',
    shortLabel: 'License expires',
    about: 'The last day on which it may be used.',
    type: 'date',
    headers: [
      'license expiry',
      'license expiry date',
      'license expiration',
      'license expiration date',
      'license expires on',
      'license end date',
    ],
    filtered: 'range',
    governsDelivery: true,
  },
  domain: {
    label: 'Brand/Domain',
    shortLabel: 'Domain',
    type: 'line',
    searched: 14,
    filtered: 'value',
    summarised: true,
  },
} as const satisfies Record<string, Field>;

/** The table with its exact types, from which others are derived. */
export type Fields = typeof TABLE;
export type MetadataField = keyof Fields;

export const FIELDS: { [Name in MetadataField]: Field & Fields[Name] } = TABLE;
export const METADATA_FIELDS = Object.keys(FIELDS) as MetadataField[];

export const isField = (name: string): name is MetadataField => Object.hasOwn(FIELDS, name);

export type FieldWith<Trait extends keyof Field, Value = unknown> = {
  [Name in MetadataField]: Fields[Name] extends Record<Trait, Value> ? Name : never;
}[MetadataField];

/** The fields that have a trait, or that have it with this value. */
export function fieldsWith<Trait extends keyof Field, const Value = unknown>(
  trait: Trait,
  value?: Value & Field[Trait],
): FieldWith<Trait, Value>[] {
  return METADATA_FIELDS.filter((name): name is FieldWith<Trait, Value> => {
    const found = FIELDS[name][trait];
    return value === undefined ? found !== undefined : found === value;
  });
}

/** An object with a value for each of these names. */
export function byField<Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;
}

export const limitOf = (name: MetadataField): number => FIELDS[name].limit ?? MAX_LABEL_LENGTH;

/** Neither a file nor a model gives it, so nothing lies beneath a person's value. */
export const isPeopleOnly = (name: MetadataField): boolean =>
  !FIELDS[name].inferred && !FIELDS[name].fileTags;

export const VALUE_FILTERS = fieldsWith('filtered', 'value');
export const RANGED_FIELDS = fieldsWith('filtered', 'range');
export const DELIVERY_FIELDS = fieldsWith('governsDelivery');
export const BATCH_FIELDS = [...DELIVERY_FIELDS, ...fieldsWith('batched')];

export type BatchField = (typeof BATCH_FIELDS)[number];
export type DeliveryField = FieldWith<'governsDelivery'>;

export const boundsOf = <Name extends string>(name: Name) =>
  [`${name}_from`, `${name}_to`] as const;

/** What a query's words are looked for in: these fields, and four facts of the file. */
export const SEARCHED = {
  ...byField(fieldsWith('searched'), (name) => {
    const { searched, label, shortLabel = label } = FIELDS[name];
    return { rank: searched, label: shortLabel };
  }),
  filename: { rank: 2, label: 'File name' },
  path: { rank: 3, label: 'Folder' },
  palette: { rank: 12, label: 'Color' },
  look: { rank: 20, label: 'Kind of shot' },
};

export type SearchedField = keyof typeof SEARCHED;

export const SEARCHED_FIELDS = (Object.keys(SEARCHED) as SearchedField[]).sort(
  (one, other) => SEARCHED[one].rank - SEARCHED[other].rank,
);
