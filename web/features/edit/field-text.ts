import { FIELDS, limitOf, type MetadataField } from '#contract/fields';
import type { Asset, Edit } from '#sdk/types';
import { formatCount, formatLabel } from '../../ui/format';

export type FieldValue = Asset[MetadataField];

/** A value as its input holds it. Tags take a line each. */
export function textOf(value: FieldValue): string {
  if (value === null) return '';
  if (Array.isArray(value)) return value.join('\n');
  return typeof value === 'object' ? JSON.stringify(value, null, 2) : String(value);
}

function parseObject(field: MetadataField, text: string): Record<string, unknown> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (cause) {
    throw new Error(`This is not valid JSON: ${(cause as Error).message}`, { cause });
  }
  const { label, shortLabel = label } = FIELDS[field];
  if (typeof data !== 'object' || data === null || Array.isArray(data))
    throw new Error(`${shortLabel} must be a JSON object, such as {"size": "M"}.`);
  return data as Record<string, unknown>;
}

function parseNumber(field: MetadataField, text: string): number {
  const most = limitOf(field);
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Error(`${FIELDS[field].label} must be a whole number from 0 to ${formatCount(most)}.`);
}

/** Null for a blank. Throws a message that is fit to show. */
export function valueOf(field: MetadataField, typed: string): FieldValue {
  const text = typed.trim();
  if (!text) return null;
  const { type } = FIELDS[field];
  if (type === 'tags') return text.split('\n');
  if (type === 'number') return parseNumber(field, text);
  return type === 'json' ? parseObject(field, text) : text;
}

/** The edit that gives a field what its input holds. Throws as `valueOf` does. */
export function editOf(field: MetadataField, typed: string): Edit {
  return { [field]: valueOf(field, typed) };
}

/** A calendar date, which is the same day in every time zone. */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString(undefined, { dateStyle: 'long', timeZone: 'UTC' });
}

function formatTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'short' });
}

export const describeStars = (stars: number | string): string =>
  `${stars} ${Number(stars) === 1 ? 'star' : 'stars'}`;

/** A value as it is read. */
export function showValue(field: MetadataField, value: FieldValue): string {
  const { type, options } = FIELDS[field];
  if (Array.isArray(value)) return value.join(', ');
  const text = textOf(value);
  if (text && field === 'rating') return describeStars(text);
  if (text && (type === 'date' || type === 'moment'))
    return text.includes('T') ? formatTime(text) : formatDay(text);
  return options?.includes(text) ? formatLabel(text) : text;
}
