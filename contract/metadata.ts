import * as z from 'zod';
import {
  byField,
  FIELDS,
  limitOf,
  METADATA_FIELDS,
  type Fields,
  type FieldType,
  type MetadataField,
} from './fields';
import { NO_DOMAIN } from './filter-values';
import {
  MAX_LABEL_LENGTH,
  MAX_PRODUCT_DATA_BYTES,
  MAX_PRODUCT_DATA_DEPTH,
  MAX_TAGS,
} from './limits';
import { calendarDate, integer, moment, oneOf, text } from './scalars';

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(levels - 1, child));
}

const jsonObject = z
  .record(z.string(), z.unknown(), { error: 'must be a JSON object' })
  .refine((data) => !nestsDeeperThan(MAX_PRODUCT_DATA_DEPTH, data), {
    error: `must nest at most ${MAX_PRODUCT_DATA_DEPTH} levels deep`,
    abort: true,
  })
  .refine(
    (data) => new TextEncoder().encode(JSON.stringify(data)).length <= MAX_PRODUCT_DATA_BYTES,
    `must be at most ${MAX_PRODUCT_DATA_BYTES} bytes of JSON`,
  );

export const tagList = z
  .array(text(MAX_LABEL_LENGTH), { error: 'must be a list of tags' })
  .max(MAX_TAGS, `must be at most ${MAX_TAGS} tags`);

type SchemaByType = Record<FieldType, (name: MetadataField) => z.ZodType>;

type SchemaOf<Name extends MetadataField, ByType extends SchemaByType> = Fields[Name] extends {
  type: 'choice';
  options: readonly (infer Option extends string)[];
}
  ? z.ZodEnum<{ [Value in Option]: Value }>
  : ReturnType<ByType[Fields[Name]['type']]>;

const boundedText = (name: MetadataField) => text(limitOf(name));
const choice = (name: MetadataField) => oneOf(FIELDS[name].options ?? []);

const GIVEN = {
  line: boundedText,
  code: boundedText,
  paragraph: boundedText,
  tags: () => tagList,
  choice,
  number: (name) => integer(0, limitOf(name)),
  json: () => jsonObject,
  date: () => calendarDate,
  moment: () => moment,
} satisfies SchemaByType;

const given = byField(METADATA_FIELDS, (name) => GIVEN[FIELDS[name].type](name)) as {
  [Name in MetadataField]: SchemaOf<Name, typeof GIVEN>;
};

/** The descriptive fields: whatever a person, the file or a model can say about an image. */
export const metadata = z
  .object({
    ...given,
    domain: given.domain.refine(
      (domain) => domain !== NO_DOMAIN,
      `cannot be ${NO_DOMAIN}, which filters use for "no domain"`,
    ),
  })
  .partial();

export type Metadata = z.infer<typeof metadata>;

/** An answer promises no limits: a model's tags may join a full list. */
const SHOWN = {
  line: () => z.string(),
  code: () => z.string(),
  paragraph: () => z.string(),
  tags: () => z.array(z.string()),
  choice,
  number: () => z.int(),
  json: () => z.record(z.string(), z.unknown()),
  date: () => z.iso.date(),
  moment: () => z.string(),
} satisfies SchemaByType;

const INHERITED = "Null follows its domain's default; `exposure` has the value that holds.";

/** The fields as an image's answer has them: null where there is no value, or an empty list. */
export const shownFields = byField(METADATA_FIELDS, (name) => {
  const { type, about, governsDelivery } = FIELDS[name];
  const schema = type === 'tags' ? SHOWN.tags() : SHOWN[type](name).nullable();
  return about ? schema.describe(governsDelivery ? `${about} ${INHERITED}` : about) : schema;
}) as {
  [Name in MetadataField]: Fields[Name]['type'] extends 'tags'
    ? SchemaOf<Name, typeof SHOWN>
    : z.ZodNullable<SchemaOf<Name, typeof SHOWN>>;
};

/** For Zod's `pick` and `omit`. */
export const maskOf = <Name extends MetadataField>(names: Name[]): Record<Name, true> =>
  byField(names, () => true as const);

/** The values that are there, of the fields that pass. */
export function only(values: Metadata, test: (field: keyof Metadata) => boolean): Metadata {
  const fields = METADATA_FIELDS.filter((field) => values[field] !== undefined && test(field));
  return Object.fromEntries(fields.map((field) => [field, values[field]]));
}
