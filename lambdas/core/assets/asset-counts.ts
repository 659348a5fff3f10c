import type { Add, Counts, Key } from '../ports/table';
import { rowKeys } from '../storage/row-keys';
import { dayOf, libraryDays } from '../usage/days';
import { isVerified, type AssetRecord, type VerifiedAsset } from './asset-record';
import { shelvesOf } from './shelves';

export interface ProgressCounts {
  analysisWaiting: number;
  analysisDone: number;
  descriptionWaiting: number;
  descriptionDone: number;
  readingWaiting: number;
  readingDone: number;
}

function addition(add: Key, amounts: Counts): Add[] {
  return Object.values(amounts).some((amount) => amount !== 0) ? [{ add, amounts }] : [];
}

/** What a change to an asset adds to its workspace's counters. Only a verified asset counts. */
export function countChanges(workspace: string, before?: AssetRecord, after?: AssetRecord): Add[] {
  function rise(measure: (asset: VerifiedAsset) => number | boolean): number {
    const [was = 0, is = 0] = [before, after].map((asset) =>
      Number(isVerified(asset) && measure(asset)),
    );
    return is - was;
  }

  const shelves = new Set([before, after].filter(isVerified).flatMap(shelvesOf));
  const onShelves = [...shelves].flatMap((shelf) =>
    addition(rowKeys.counts(workspace, shelf), {
      images: rise((asset) => shelvesOf(asset).includes(shelf)),
      bytes: rise((asset) => shelvesOf(asset).includes(shelf) && asset.file.size),
    }),
  );

  const images = rise(() => true);
  const today = addition(libraryDays.key(workspace, dayOf(Date.now())), {
    uploads: Math.max(images, 0),
    images,
    bytes: rise(({ file }) => file.size),
  });

  const analysisWaiting = rise(({ analysis }) =>
    ['pending', 'unavailable'].includes(analysis.status),
  );
  const descriptionWaiting = rise(({ description }) => description.status === 'pending');
  const readingWaiting = rise(({ reading }) => reading?.status === 'pending');
  const progress = addition(rowKeys.progress(workspace), {
    analysisWaiting,
    analysisDone: after ? Math.max(-analysisWaiting, 0) : 0,
    descriptionWaiting,
    descriptionDone: after ? Math.max(-descriptionWaiting, 0) : 0,
    readingWaiting,
    readingDone: after ? Math.max(-readingWaiting, 0) : 0,
  } satisfies ProgressCounts);

  return [...onShelves, ...today, ...progress];
}
