import type { Edit } from '#contract/edit';
import type { MetadataField } from '#contract/fields';
import type { MATCH_COLUMNS, SheetReading } from '#contract/job';

export type MatchColumn = (typeof MATCH_COLUMNS)[number];

export interface SheetOptions {
  match_by?: MatchColumn;
  blank_cells: 'keep' | 'clear';
  encoding?: string;
  /** Of a workbook, by name. */
  sheet?: string;
  date_order?: 'day-first' | 'month-first';
}

/** How a row names its image. */
export interface RowKey {
  by: MatchColumn;
  value: string;
}

export interface EditRow {
  /** The number that a spreadsheet shows beside it. */
  row: number;
  key: RowKey;
  edit: Edit;
  revision?: number;
  /** The cells with an apostrophe or in `="…"`, which only the stored values can settle. */
  marked?: Partial<Record<MetadataField, string>>;
  /** It is a workbook's, whose cells are taken as they stand. */
  asTyped?: true;
}

export type SheetRow = EditRow | { row: number; key?: RowKey; error: string };

export interface Sheet extends SheetReading {
  rows: SheetRow[];
}
