import { Archive, Link2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Asset } from '#sdk/types';

function Mark({ icon: Icon, label }: { icon: LucideIcon; label: string }) {
  return (
    <span role="img" aria-label={label} title={label} className="rounded bg-wash p-0.75 text-muted">
      <Icon className="size-3!" />
    </span>
  );
}

/** Marks an image that is archived, or that arrived by a share link. */
export function Standing({ asset: { archived, uploaded_by } }: { asset: Asset }): ReactNode {
  const { kind, name } = uploaded_by;
  return (
    <>
      {archived && <Mark icon={Archive} label="Archived" />}
      {kind === 'link' && (
        <Mark icon={Link2} label={name ? `Arrived by link: ${name}` : 'Arrived by link'} />
      )}
    </>
  );
}
