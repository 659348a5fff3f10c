import type { ReactNode } from 'react';
import type { Asset } from '#sdk/types';
import { ChangeList } from '../../edit/components/change-list';
import { useHistory } from '../api/list-activity';
import { deedOf } from '../describe-entry';
import { LogEnd, LogSkeleton } from './log-end';
import { LogLine } from './log-line';

export function AssetHistory({ asset }: { asset: Asset }): ReactNode {
  const log = useHistory(asset);
  return (
    <div>
      {log.isPending && <LogSkeleton lines={1} />}
      {log.data?.length === 0 && <p className="text-muted">No changes are on record.</p>}
      <ul aria-label="History">
        {log.data?.map((entry) => (
          <LogLine
            key={entry.id}
            dated
            entry={entry}
            object={entry.job_id ? 'this image in a bulk change' : 'this image'}
          >
            <ChangeList changes={deedOf(entry).changes} />
          </LogLine>
        ))}
      </ul>
      <LogEnd log={log} />
    </div>
  );
}
