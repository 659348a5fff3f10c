import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { formatCount } from '../../../ui/format';
import { LoadError } from '../../../ui/load-error';
import { AssetTiles, AssetTilesSkeleton } from '../../assets/components/asset-tiles';
import { NoAssets } from '../../assets/components/no-assets';
import { useRecentUploads } from '../api/list-recent';

export function RecentUploads(): ReactNode {
  const { data, error, refetch } = useRecentUploads();
  const { images = [], total = 0 } = data ?? {};

  function content() {
    if (images.length > 0) return <AssetTiles assets={images} />;
    if (error) return <LoadError error={error} retry={refetch} />;
    return data ? <NoAssets /> : <AssetTilesSkeleton count={5} />;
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
