import { MAX_POSITION } from '#contract/limits';
import type { MetadataField } from '#contract/metadata';
import type { Asset, Edit } from '#sdk/types';
import { formatCount, formatLabel } from '../../ui/format';
import { FIELDS } from './fields';

export type FieldValue = Asset[MetadataField];

/** A value as its input holds it. Tags take a line each. */
export function textOf(value: FieldValue): string {
  if (value === null) return '';
  if (Array.isArray(value)) return value.join('\n');
  return typeof value === 'object' ? JSON.stringify(value, null, 2) : String(value);
}

function parseObject(text: string): Record<string, unknown> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (cause) {
    throw new Error(`This is not valid JSON: ${(cause as Error).message}`, { cause });
  }
  if (typeof data !== 'object' || data === null || Array.isArray(data))
    throw new Error('Product data must be a JSON object, such as {"size": "M"}.');
  return data as Record<string, unknown>;
}

function parsePosition(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_POSITION) return Number(text);
  throw new Error(`Position must be a whole number from 0 to ${formatCount(MAX_POSITION)}.`);
}

/** Null for a blank. Throws a message that is fit to show. */
export function valueOf(field: MetadataField, typed: string): FieldValue {
  const text = typed.trim();
  if (!text) return null;
  const { kind } = FIELDS[field];
  if (kind === 'tags') return text.split('\n');
  if (kind === 'number') return parsePosition(text);
  return kind === 'json' ? parseObject(text) : text;
}

/** The edit that gives a field what its input holds. Throws as `valueOf` does. */
export function editOf(field: MetadataField, typed: string): Edit {
  return { [field]: valueOf(field, typed) };
}

/** A calendar date, which is the same day in every time zone. */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString(undefined, { dateStyle: 'long', timeZone: 'UTC' });
}

/** A value as it is read. */
export function showValue(field: MetadataField, value: FieldValue): string {
  const { kind, options } = FIELDS[field];
  if (Array.isArray(value)) return value.join(', ');
  const text = textOf(value);
  if (text && kind === 'date') return formatDay(text);
  return options?.includes(text) ? formatLabel(text) : text;
}
