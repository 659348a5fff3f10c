import { type ReactNode, useRef } from 'react';
import { Link } from 'react-router';
import type { Asset, Edit } from '#sdk/types';
import { Chip } from '../../../ui/chip';
import { ErrorBanner } from '../../../ui/error-banner';
import { useUpdateAsset } from '../../edit/api/update-asset';
import { ResetButton } from '../../edit/components/reset-button';
import { TagEntry } from '../../edit/components/tag-entry';
import { libraryPath } from '../../assets/library-path';
import { Section } from './section';
import { SourceBadge } from './source-badge';

/** Adding and removing overwrite nobody's work, so they go without a revision. */
export function TagsSection({ asset }: { asset: Asset }): ReactNode {
  const { tags, sources, revision } = asset;
  const { mutate, mutateAsync, error } = useUpdateAsset(asset.id);
  const entry = useRef<HTMLInputElement>(null);

  /** The button that was pressed is about to go. */
  function change(edit: Edit & { revision?: number }) {
    mutate(edit);
    if (!matchMedia('(pointer: coarse)').matches) entry.current?.focus();
  }

  const aside = (
    <div className="-my-1 flex items-center gap-1">
      <ResetButton
        asset={asset}
        field="tags"
        onClick={() => change({ reset: ['tags'], revision })}
      />
      {tags.length > 0 && <SourceBadge source={sources.tags} />}
    </div>
  );
  return (
    <Section title="Tags" aside={aside}>
      <ul className="flex flex-wrap gap-1.5">
        {[...new Set(tags)].map((tag) => (
          <Chip
            key={tag}
            removeLabel={`Remove tag ${tag}`}
            onRemove={() => change({ remove_tags: [tag] })}
          >
            <Link to={libraryPath({ q: tag })} className="rounded-sm hover:underline">
              {tag}
            </Link>
          </Chip>
        ))}
        <li className="min-w-24 flex-1">
          <TagEntry
            ref={entry}
            aria-label="Add a tag"
            placeholder="Add a tag"
            present={tags}
            onAdd={(add_tags) => mutateAsync({ add_tags })}
            className="h-6.5 w-full rounded-md border border-dashed border-line-strong px-2 text-xs -outline-offset-1 pointer-coarse:text-base"
          />
        </li>
      </ul>
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
    </Section>
  );
}
