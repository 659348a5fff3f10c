import * as z from 'zod';
import type { MetadataField } from '#contract/fields';
import { MAX_FILENAME_LENGTH, MAX_TAGS } from '#contract/limits';
import { metadata, tagList, type Metadata } from '#contract/metadata';

const values = z.record(z.string(), z.unknown());

/** An asset, as the Admin API lists it. */
export const resource = z.object({
  public_id: z.string(),
  resource_type: z.string(),
  /** How it is delivered. */
  type: z.string(),
  secure_url: z.string().default(''),
  format: z.string().nullish(),
  bytes: z.number().nullish(),
  /** It was deleted, and only a backup is left. */
  placeholder: z.boolean().nullish(),
  /** These two are there in the dynamic folder mode. In the fixed one, the id is the path. */
  asset_folder: z.string().nullish(),
  display_name: z.string().nullish(),
  access_mode: z.string().nullish(),
  access_control: z.array(values).nullish(),
  tags: z.array(z.string()).nullish(),
  context: z.looseObject({ custom: values.optional() }).nullish(),
  metadata: values.nullish(),
});

export type Resource = z.infer<typeof resource>;

/** The other types are Cloudinary's cache of pictures that live elsewhere. */
export const OWN_TYPES = ['upload', 'private', 'authenticated'];

/** Access control admits whoever any one of its rules does. */
export function isRestricted({ type, access_mode, access_control }: Resource): boolean {
  const rules = access_control ?? [];
  const admitsAll = rules.some(
    ({ access_type, start, end }) => access_type === 'anonymous' && !start && !end,
  );
  return type !== 'upload' || access_mode === 'authenticated' || (rules.length > 0 && !admitsAll);
}

export function placeOf({ public_id, asset_folder, display_name, format }: Resource): {
  filename: string;
  path: string;
} {
  const segments = public_id.split('/');
  const name = (display_name ?? segments.at(-1) ?? '').replaceAll('/', '_');
  const extension = format ? `.${format}` : '';
  const stem = name.toLowerCase().endsWith(extension)
    ? name.slice(0, name.length - extension.length)
    : name;
  const filename = stem.slice(0, MAX_FILENAME_LENGTH - extension.length) + extension;
  const folder = asset_folder ?? segments.slice(0, -1).join('/');
  return { filename, path: folder ? `${folder}/${filename}` : filename };
}

/** Cloudinary's console labels `caption` as the title. A later pair takes what an earlier has left. */
const FIELD_BY_KEY: [key: string, field: MetadataField][] = [
  ['alt', 'alt_text'],
  ['title', 'title'],
  ['description', 'description'],
  ['caption', 'title'],
  ['caption', 'description'],
  ['copyright', 'copyright'],
  ['sku', 'product_sku'],
];

const sizeOf = ([, value]: [string, unknown]): number => JSON.stringify(value).length;

/** What has no field, or does not fit its own, is kept in `product_data`. `lost` does not fit there. */
export function fieldsOf(asset: Resource): { fields: Metadata; lost: string[] } {
  const rest = new Map(Object.entries(asset.context?.custom ?? {}));
  const fields: Record<string, unknown> = {};
  for (const [key, field] of FIELD_BY_KEY) {
    const { data } = metadata.shape[field].safeParse(rest.get(key));
    if (data === undefined || field in fields) continue;
    fields[field] = data;
    rest.delete(key);
  }

  const given = asset.tags ?? [];
  const tags = given.filter((tag) => tagList.element.safeParse(tag).success).slice(0, MAX_TAGS);
  if (tags.length > 0) fields.tags = tags;
  if (tags.length < given.length)
    rest.set(
      'cloudinary_tags',
      given.filter((tag) => !tags.includes(tag)),
    );
  if (Object.keys(asset.metadata ?? {}).length > 0) rest.set('cloudinary_metadata', asset.metadata);
  rest.set('cloudinary_public_id', asset.public_id);

  const lost: string[] = [];
  for (const [key] of [...rest].sort((a, b) => sizeOf(b) - sizeOf(a))) {
    if (metadata.shape.product_data.safeParse(Object.fromEntries(rest)).success) break;
    rest.delete(key);
    lost.push(key);
  }
  return { fields: { ...fields, product_data: Object.fromEntries(rest) }, lost };
}
