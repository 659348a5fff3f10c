import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { ErrorBanner } from '../../../ui/error-banner';
import { formatCount } from '../../../ui/format';
import { useAssetList } from '../../assets/api/list-assets';
import { AssetTiles, AssetTilesSkeleton } from '../../assets/components/asset-tiles';
import { NoAssets } from '../../assets/components/no-assets';

const SHOWN = 10;

export function RecentUploads(): ReactNode {
  // The library's own first page, so that it opens at once from here.
  const { assets, total, request } = useAssetList({});

  function content() {
    if (assets.length > 0) return <AssetTiles assets={assets.slice(0, SHOWN)} />;
    if (request.error) return <ErrorBanner>{request.error.message}</ErrorBanner>;
    return request.isPending ? <AssetTilesSkeleton count={SHOWN / 2} /> : <NoAssets />;
  }

  const viewAll = total > 0 && (
    <ButtonLink to="/assets" variant="ghost" size="small">
      View all {formatCount(total)}
    </ButtonLink>
  );
  return (
    <Card title="Recent Uploads" actions={viewAll}>
      {content()}
    </Card>
  );
}
