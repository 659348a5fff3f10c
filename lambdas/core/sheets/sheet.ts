import type { Edit } from '#contract/edit';
import type { MATCH_COLUMNS, SheetReading } from '#contract/job';

export type MatchColumn = (typeof MATCH_COLUMNS)[number];

export interface SheetOptions {
  match_by?: MatchColumn;
  blank_cells: 'keep' | 'clear';
  encoding?: string;
  date_order?: 'day-first' | 'month-first';
}

/** How a row names its image. */
export interface RowKey {
  by: MatchColumn;
  value: string;
}

/** `row` is the number that a spreadsheet shows beside it. */
export type SheetRow =
  | { row: number; key: RowKey; edit: Edit; revision?: number }
  | { row: number; key?: RowKey; error: string };

export interface Sheet extends SheetReading {
  rows: SheetRow[];
}
