import type { ReactNode } from 'react';
import { FIELDS, isPeopleOnly, type MetadataField } from '#contract/fields';
import type { Asset } from '#sdk/types';
import { Editable } from '../../edit/components/editable';
import { showValue } from '../../edit/field-text';
import { SourceBadge } from './source-badge';

function Value({ asset, field }: { asset: Asset; field: MetadataField }) {
  const text = showValue(field, asset[field]);
  const { type } = FIELDS[field];
  const source = asset.sources[field];

  if (!text) return <span className="text-muted">N/A</span>;
  if (type === 'json') {
    return (
      <pre tabIndex={0} className="max-h-64 overflow-auto rounded-lg border bg-panel p-3 text-xs">
        {text}
      </pre>
    );
  }
  return (
    <span className="flex flex-wrap items-center justify-between gap-x-2">
      <span dir="auto" className="whitespace-pre-line">
        {text}
      </span>
      {!isPeopleOnly(field) && source !== 'model' && <SourceBadge source={source} />}
    </span>
  );
}

/** Short fields in rows. One that is being edited, or holds JSON, takes the whole width. */
export function FieldFacts({
  asset,
  fields,
}: {
  asset: Asset;
  fields: readonly MetadataField[];
}): ReactNode {
  return (
    <dl className="space-y-2.5">
      {fields.map((field) => (
        <div
          key={field}
          className="grid grid-cols-[8rem_minmax(0,1fr)] gap-x-3 gap-y-2 has-[form,pre]:grid-cols-1"
        >
          <dt className="text-muted">{FIELDS[field].label}</dt>
          <dd className="wrap-anywhere">
            <Editable asset={asset} field={field}>
              <Value asset={asset} field={field} />
            </Editable>
          </dd>
        </div>
      ))}
    </dl>
  );
}
