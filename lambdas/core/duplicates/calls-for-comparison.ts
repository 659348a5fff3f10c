import { isVerified, type AssetRecord } from '../assets/asset-record';

/** Whether a change brings a picture that has not been compared with the others. */
export function callsForComparison(before?: AssetRecord, after?: AssetRecord): boolean {
  return isVerified(after) && !isVerified(before);
}
