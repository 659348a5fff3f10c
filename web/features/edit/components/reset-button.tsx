import { RotateCcw } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { MetadataField } from '#contract/metadata';
import type { Asset } from '#sdk/types';
import { Button } from '../../../ui/button';
import { FIELDS } from '../fields';

interface Props extends ComponentProps<'button'> {
  asset: Asset;
  field: MetadataField;
}

/** Shown only where a person's word may be covering the file's or a model's. */
export function ResetButton({ asset, field, ...props }: Props): ReactNode {
  const { label, typedOnly } = FIELDS[field];
  if (typedOnly || asset.sources[field] !== 'person') return null;
  return (
    <Button
      size="small"
      variant="ghost"
      aria-label={`Reset ${label}`}
      title="Go back to what the file or the AI says"
      {...props}
    >
      <RotateCcw className="size-3.5!" />
      Reset
    </Button>
  );
}
