import { type ReactNode, useState } from 'react';
import type { Asset, NearDuplicatePair } from '#sdk/types';
import { Button } from '../../../ui/button';
import { ErrorBanner } from '../../../ui/error-banner';
import { Fact, Facts } from '../../../ui/facts';
import { formatBytes } from '../../../ui/format';
import { DeleteDialog } from '../../assets/components/delete-dialog';
import { dimensionsOf } from '../../assets/labels';
import { useDismissPair } from '../api/dismiss-pair';
import { PairSide } from './pair-side';

const pixelsOf = ({ width, height }: Asset) => (width ?? 0) * (height ?? 0);
const describe = (asset: Asset) =>
  `${asset.filename} (${dimensionsOf(asset) ?? ''} px, ${formatBytes(asset.size)})`;

function advantageIn({ better, other }: NearDuplicatePair): string | undefined {
  if (pixelsOf(better) > pixelsOf(other)) return 'More pixels';
  return better.size > other.size ? 'Larger file' : undefined;
}

interface Props {
  pair: NearDuplicatePair;
  onDismissed: () => void;
  onDeleted: (ids: ReadonlySet<string>) => void;
}

export function PairCard({ pair, onDismissed, onDeleted }: Props): ReactNode {
  const { better, other } = pair;
  const [choice, setChoice] = useState<{ keep: Asset; drop: Asset }>();
  const { mutate: dismiss, isPending, error } = useDismissPair(onDismissed);

  return (
    <li
      tabIndex={-1}
      aria-label={`${better.filename} and ${other.filename}`}
      className="space-y-3 rounded-xl border p-3 sm:p-5"
    >
      <div className="grid grid-cols-2 gap-3 sm:gap-5">
        <PairSide
          asset={better}
          advantage={advantageIn(pair)}
          onKeep={() => setChoice({ keep: better, drop: other })}
        />
        <PairSide asset={other} onKeep={() => setChoice({ keep: other, drop: better })} />
      </div>
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
      <Button
        variant="ghost"
        className="w-full"
        disabled={isPending}
        onClick={() => dismiss(pair.id)}
      >
        Not duplicates
      </Button>
      {choice && (
        <DeleteDialog
          title="Delete the other copy?"
          ids={[choice.drop.id]}
          onDeleted={onDeleted}
          onClose={() => setChoice(undefined)}
        >
          <Facts>
            <Fact label="Keep">{describe(choice.keep)}</Fact>
            <Fact label="Delete">{describe(choice.drop)}</Fact>
          </Facts>
          <p className="text-muted">Its URL stops working, and its metadata is not carried over.</p>
        </DeleteDialog>
      )}
    </li>
  );
}
