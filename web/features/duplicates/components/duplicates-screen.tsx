import { CopyCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { StillroomError } from '#sdk/error';
import { Button, ButtonLink } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { countOf } from '../../../ui/format';
import { LoadError } from '../../../ui/load-error';
import { Page } from '../../../ui/page';
import { usePairs } from '../api/list-pairs';
import { PairList } from './pair-list';

function Skeleton() {
  return (
    <div
      role="status"
      aria-label="Loading duplicates"
      className="grid animate-pulse grid-cols-2 gap-3 rounded-xl border p-3 pb-44 sm:gap-5 sm:p-5 sm:pb-48"
    >
      <div className="aspect-square rounded-lg bg-wash sm:aspect-4/3" />
      <div className="aspect-square rounded-lg bg-wash sm:aspect-4/3" />
    </div>
  );
}

function Review({ imageId }: { imageId?: string }) {
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } =
    usePairs(imageId);
  const pairs = data?.pages.flatMap((page) => page.pairs) ?? [];
  const total = data?.pages.at(-1)?.total;
  const imageIsGone = error instanceof StillroomError && error.code === 'NOT_FOUND';

  if (imageIsGone || total === 0) {
    return (
      <EmptyState
        icon={CopyCheck}
        title={imageId ? 'Nothing left to review for this image' : 'No duplicates to review'}
        detail="When an upload is a resized or recompressed copy of another image, the two appear here."
      />
    );
  }
  if (total === undefined)
    return error ? <LoadError error={error} retry={refetch} /> : <Skeleton />;
  return (
    <>
      <p role="status" className="text-muted">
        {countOf(total, 'pair')} to review
      </p>
      <PairList pairs={pairs} />
      {error && <LoadError error={error} retry={refetch} />}
      {hasNextPage && (
        <Button
          className="w-full"
          disabled={isFetchingNextPage}
          onClick={() => void fetchNextPage()}
        >
          Show more
        </Button>
      )}
    </>
  );
}

export function DuplicatesScreen(): ReactNode {
  const imageId = useSearchParams()[0].get('image') ?? undefined;
  return (
    <Page
      title="Duplicates"
      subtitle={
        imageId
          ? 'The possible copies of one image'
          : 'The same picture at another size or quality. Keep one, or keep both.'
      }
      actions={imageId && <ButtonLink to="/duplicates">All duplicates</ButtonLink>}
    >
      <Review imageId={imageId} />
    </Page>
  );
}
