import type { ReactNode } from 'react';
import type { Asset } from '#sdk/types';
import { Badge } from '../../../ui/badge';

const LABELS = { person: 'From a person', file: 'From the file', model: 'From AI' };

export function SourceBadge({ source }: { source: Asset['sources']['title'] }): ReactNode {
  return source && <Badge>{LABELS[source]}</Badge>;
}
