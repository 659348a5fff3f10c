import type { Filters } from '#contract/filters';
import type { Caller } from '../access/caller';
import { domainsInReach } from '../access/domain-reach';
import { KEYWORD_FIELDS, type IndexFilter, type NumberField } from '../ports/search-index';
import { invalidRequest } from '../public-error';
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

/** What was asked for, within what the caller may see. Every query of the index starts here. */
export function indexFilter(caller: Caller, filters: Filters = {}): IndexFilter {
  const keywords: IndexFilter['keywords'] = {};
  for (const field of KEYWORD_FIELDS) {
    const value = field === 'shape' ? undefined : filters[field];
    if (value !== undefined) keywords[field] = [keyword(field, value)];
  }
  if (filters.color) keywords.color = [filters.color];
  const domains = domainsInReach(caller, filters.domain);
  if (domains) keywords.domain = domains;
  return { workspace: caller.workspace, keywords, ranges: rangesOf(filters) };
}
