import { RANGED_FIELDS } from '#contract/fields';
import type { Filters } from '#contract/filters';
import { DAY_MS } from '#core/base/days';
import {
  KEYWORD_FIELDS,
  type IndexFilter,
  type ListField,
  type NumberField,
} from '#core/base/ports/search-index';
import { invalidRequest } from '#core/base/public-error';
import { foldCase } from '#core/base/words';
import { domainsAsked, type Scope } from '#core/library/access/scope';
import { segmentsOf } from '#core/library/assets/file-names';
import { directlyInKey, folderKey } from './folder-keys';
import { keyword, RATIO_TOLERANCE } from './index-document';

type Bounds = (number | undefined)[];

function tightest(pick: (...values: number[]) => number, bounds: Bounds): number | undefined {
  const given = bounds.filter((bound) => bound !== undefined);
  return given.length > 0 ? pick(...given) : undefined;
}

function rangesOf(filters: Filters): IndexFilter['ranges'] {
  const near = (factor: number): number | undefined =>
    filters.aspect_ratio && filters.aspect_ratio * factor;
  const bounds: [NumberField, lower: Bounds, upper: Bounds][] = [
    ['width', [filters.min_width, filters.min_w], [filters.max_width, filters.max_w]],
    ['height', [filters.min_height, filters.min_h], [filters.max_height, filters.max_h]],
    ['rating', [filters.min_rating, filters.rating], [filters.max_rating, filters.rating]],
    [
      'aspect_ratio',
      [filters.min_aspect_ratio, near(1 - RATIO_TOLERANCE)],
      [filters.max_aspect_ratio, near(1 + RATIO_TOLERANCE)],
    ],
  ];

  const ranges: IndexFilter['ranges'] = {};
  for (const [field, lower, upper] of bounds) {
    const min = tightest(Math.max, lower);
    const max = tightest(Math.min, upper);
    if (min !== undefined && max !== undefined && min > max) {
      throw invalidRequest([{ field: `min_${field}`, message: `must not exceed max_${field}` }]);
    }
    if (min !== undefined || max !== undefined) ranges[field] = { min, max };
  }
  return ranges;
}

type Period = [NumberField, from?: string, to?: string];

/** A date alone stands for the whole of that UTC day. */
function periodsOf(filters: Filters): IndexFilter['ranges'] {
  const periods: Period[] = [
    ['uploaded', filters.uploaded_from, filters.uploaded_to],
    ['updated', filters.updated_since],
    ['taken', filters.taken_from, filters.taken_to],
    ...RANGED_FIELDS.map((name): Period => [name, filters[`${name}_from`], filters[`${name}_to`]]),
  ];
  const ranges: IndexFilter['ranges'] = {};
  for (const [field, from, to] of periods) {
    const min = from === undefined ? undefined : Date.parse(from);
    const max = to === undefined ? undefined : Date.parse(to) + (to.includes('T') ? 0 : DAY_MS - 1);
    if (min !== undefined && max !== undefined && min > max) {
      throw invalidRequest([{ field: `${field}_from`, message: `must not be after ${field}_to` }]);
    }
    if (min !== undefined || max !== undefined) ranges[field] = { min, max };
  }
  return ranges;
}

function folderOf({ folder, subfolders = true }: Filters): string | undefined {
  const folders = segmentsOf(folder ?? '');
  if (!subfolders) return directlyInKey(folders);
  return folders.length > 0 ? folderKey(folders) : undefined;
}

function keywordsOf(filters: Filters): IndexFilter['keywords'] {
  const keywords: IndexFilter['keywords'] = {};
  for (const field of KEYWORD_FIELDS) {
    const value = field === 'shape' || field === 'archived' ? undefined : filters[field];
    if (value !== undefined) keywords[field] = [keyword(field, value)];
  }
  const { color, collection, missing, tag } = filters;
  const listed = {
    color,
    collection,
    missing,
    tag: tag && foldCase(tag),
    folder: folderOf(filters),
  };
  for (const [field, value] of Object.entries(listed)) {
    if (value !== undefined) keywords[field as ListField] = [value];
  }
  const skus = filters.product_skus?.map(foldCase);
  if (skus)
    keywords.product_sku = keywords.product_sku?.filter((sku) => skus.includes(sku)) ?? skus;
  return keywords;
}

/** What was asked for, within what the scope may see. Every query of the index starts here. */
export function indexFilter(scope: Scope, filters: Filters = {}): IndexFilter {
  // A document of an earlier layout has no visibility, and is public.
  const isPublic = filters.visibility === 'public';
  const keywords = keywordsOf(isPublic ? { ...filters, visibility: undefined } : filters);
  const { only, except } = domainsAsked(scope, filters.domain);
  if (only) keywords.domain = only;
  if (filters.archived === true) keywords.archived = ['true'];
  return {
    workspace: scope.workspace,
    keywords,
    excludes: { ...(except && { domain: except }), ...(isPublic && { visibility: ['private'] }) },
    lacks: filters.archived ? undefined : 'archived',
    ranges: { ...rangesOf(filters), ...periodsOf(filters) },
  };
}
