import { applyEdit } from '../../editing/apply-edit';
import type { JobRecord } from '../job-record';
import { NO_SUCH_IMAGE, skipped, type Step } from './step';

export function editSteps({ edit = {} }: JobRecord, ids: string[]): Step[] {
  const ifGone = skipped(NO_SUCH_IMAGE);
  return ids.map((id) => ({ id, change: (asset) => applyEdit(asset, edit), ifGone }));
}
