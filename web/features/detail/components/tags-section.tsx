import type { ReactNode } from 'react';
import type { Asset } from '#sdk/types';
import { LibraryLink } from './library-link';
import { Section } from './section';
import { SourceBadge } from './source-badge';

export function TagsSection({ asset: { tags, sources } }: { asset: Asset }): ReactNode {
  if (tags.length === 0) return null;
  return (
    <Section title="Tags" aside={<SourceBadge source={sources.tags} />}>
      <ul className="flex flex-wrap gap-1.5">
        {[...new Set(tags)].map((tag) => (
          <li key={tag}>
            <LibraryLink query={{ q: tag }}>{tag}</LibraryLink>
          </li>
        ))}
      </ul>
    </Section>
  );
}
