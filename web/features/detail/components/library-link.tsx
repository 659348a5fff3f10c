import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { libraryPath } from '../../assets/library-path';

interface Props {
  query: Record<string, string>;
  title?: string;
  children: ReactNode;
}

/** A chip that opens the library with this search or filter. */
export function LibraryLink({ query, title, children }: Props): ReactNode {
  return (
    <Link
      to={libraryPath(query)}
      title={title}
      className="flex items-center gap-1.5 rounded-md border px-2 py-1 text-xs wrap-anywhere hover:bg-wash"
    >
      {children}
    </Link>
  );
}
