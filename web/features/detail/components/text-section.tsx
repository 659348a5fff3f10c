import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Asset } from '#sdk/types';
import { Section } from './section';
import { SourceBadge } from './source-badge';

interface Props {
  asset: Asset;
  field: 'title' | 'description' | 'alt_text' | 'image_text' | 'copyright';
  title: string;
  /** Says why there is no text. Without it, an empty section is left out. */
  notice?: ReactNode;
}

/** Longer text scrolls, so that a page of it does not push everything else out of sight. */
const LONG = { characters: 600, lines: 12 };

export function TextSection({ asset, field, title, notice }: Props): ReactNode {
  const text = asset[field];
  if (!text && !notice) return null;
  const long = !!text && (text.length > LONG.characters || text.split('\n').length > LONG.lines);

  return (
    <Section title={title} aside={<SourceBadge source={asset.sources[field]} />}>
      {text ? (
        <p
          dir="auto"
          tabIndex={long ? 0 : undefined}
          className={clsx('wrap-anywhere whitespace-pre-line', long && 'max-h-64 overflow-y-auto')}
        >
          {text}
        </p>
      ) : (
        notice
      )}
    </Section>
  );
}
