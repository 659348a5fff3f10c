import type { Key, Table } from '../ports/table';
import { rowKeys } from '../storage/row-keys';
import type { Standing } from './leaderboard';

export const DAY_MS = 24 * 3600 * 1000;

/** All days are UTC days. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Oldest first, ending with today. */
export function lastDays(count: number): string[] {
  const now = Date.now();
  return Array.from({ length: count }, (_, n) => dayOf(now - (count - 1 - n) * DAY_MS));
}

/** One kind of figure, kept as a row for each workspace and day. */
export class DailySeries<Day> {
  constructor(
    private readonly name: string,
    readonly blank: () => Day,
  ) {}

  key(workspace: string, day: string): Key {
    return rowKeys.day(workspace, this.name, day);
  }

  async read(table: Table, workspace: string, days: string[]): Promise<Day[]> {
    const rows = await table.getMany<Day>(days.map((day) => this.key(workspace, day)));
    return rows.map((row) => row?.data ?? this.blank());
  }
}

/** Written in each asset's own transaction. `images` and `bytes` are the day's net change. */
export const libraryDays = new DailySeries('library', () => ({ uploads: 0, images: 0, bytes: 0 }));

export const apiDays = new DailySeries('api', () => ({ requests: 0, keys: [] as Standing[] }));

export const searchDays = new DailySeries('search', () => ({
  searches: 0,
  /** The ten-minute spans in which somebody searched. AWS keeps the index awake for that long. */
  awake: [] as number[],
  queries: [] as Standing[],
  fruitless: [] as Standing[],
}));

/** `views` and `assets` count requests for an asset's `url`, and leave out the app's thumbnails. */
export const cdnDays = new DailySeries('cdn', () => ({
  requests: 0,
  bytes: 0,
  views: 0,
  assets: [] as Standing[],
}));

export function sumOf<Day>(days: Day[], figure: (day: Day) => number): number {
  return days.reduce((sum, day) => sum + figure(day), 0);
}
