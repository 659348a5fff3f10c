import { NO_DOMAIN } from '#contract/filter-values';
import { formatLabel } from '../../ui/format';
import type { FilterName } from './filter-names';

export const describeMissing = (field: string): string =>
  ({ product_sku: 'Missing SKU', alt_text: 'Missing alt text' })[field] ?? `Missing ${field}`;

export const describeArchived = (value: string): string =>
  ({ true: 'Archived', any: 'Including archived', false: 'Not archived' })[value] ?? value;

/** A date alone is a day of the calendar, which no time zone should move. */
function formatMoment(value: string): string {
  const date = new Date(value);
  if (Number.isNaN(date.getTime())) return value;
  const clock = value.includes('T') ? ({ timeStyle: 'short' } as const) : { timeZone: 'UTC' };
  return date.toLocaleString(undefined, { dateStyle: 'medium', ...clock });
}

const plain = (label: string) => (value: string) => `${label}: ${value}`;
const choice = (label: string) => (value: string) => `${label}: ${formatLabel(value)}`;
const dated = (label: string) => (value: string) => `${label} ${formatMoment(value)}`;

const DESCRIBERS: Record<FilterName, (value: string) => string> = {
  collection: plain('Collection'),
  archived: describeArchived,
  tag: plain('Tag'),
  uploaded_by: (name) => `Uploaded by ${name}`,
  uploaded_from: dated('Uploaded from'),
  uploaded_to: dated('Uploaded until'),
  taken_from: dated('Captured from'),
  taken_to: dated('Captured until'),
  license_expires_from: dated('License expires from'),
  license_expires_to: dated('License expires by'),
  updated_since: dated('Updated since'),
  missing: describeMissing,
  shot_type: choice('Shot'),
  usage_type: choice('Usage'),
  content_type: choice('Content'),
  aspect_ratio: plain('Ratio'),
  color: choice('Color'),
  domain: (value) => (value === NO_DOMAIN ? 'No domain' : `Domain: ${value}`),
  product_sku: plain('SKU'),
  product_skus: plain('SKUs'),
  product_variant: plain('Variant'),
  product_category: plain('Category'),
};

/** For a collection or an uploader, `value` is its name. */
export function describeFilter(name: FilterName, value: string): string {
  return DESCRIBERS[name](value);
}
