import { clsx } from 'clsx';
import { ImagePlus, Search, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useMatch } from 'react-router';
import { IMAGE_EXTENSIONS } from '#contract/file-types';
import { MAX_QUERY_LENGTH } from '#contract/limits';
import { Button, IconButton } from '../../../ui/button';
import { useDebouncedText } from '../../../ui/use-debounced-text';
import { pictureNamed } from '../../assets/api/query-pictures';
import { useLibraryQuery } from '../use-library-query';
import { usePictureSearch } from '../use-picture-search';

const HINT = "Search by description, product, style... (e.g. 'red shoes on white background')";
const SUGGESTIONS = ['Product photos', 'White background', 'Lifestyle shots', 'Close-up details'];

function Suggestions({ onPick }: { onPick: (suggestion: string) => void }) {
  return (
    <div
      role="group"
      aria-label="Suggestions"
      // Safari gives a clicked button no focus, so the list would close under the pointer.
      onMouseDown={(event) => event.preventDefault()}
      className="absolute top-full left-0 z-20 mt-1.5 hidden flex-wrap gap-1.5 rounded-xl border bg-raised p-2 shadow-lg group-focus-within:flex"
    >
      {SUGGESTIONS.map((suggestion) => (
        <Button key={suggestion} size="small" onClick={() => onPick(suggestion)}>
          {suggestion}
        </Button>
      ))}
    </div>
  );
}

export function SearchBox(): ReactNode {
  const { values, set, type } = useLibraryQuery();
  const [text, setText] = useDebouncedText(values.q ?? '', (q) => type('q', q));
  const input = useRef<HTMLInputElement>(null);

  const chooser = useRef<HTMLInputElement>(null);
  const { searchBy, dropTarget, hovering } = usePictureSearch();
  const picture = pictureNamed(values.picture);
  // A browser draws no RAW, Photoshop or PDF file.
  const [unshown, setUnshown] = useState<string>();
  const cameToSearch = useMatch('/search') !== null && !values.q;
  useEffect(() => {
    if (cameToSearch) input.current?.focus();
  }, [cameToSearch]);

  function searchFor(q: string) {
    setText(q);
    if (picture || q.trim() !== (values.q ?? '')) set('q', q.trim());
    input.current?.focus();
  }

  return (
    <form
      role="search"
      aria-label="Library"
      className="group relative min-w-0 grow basis-[calc(100%-9rem)] @3xl:basis-0"
      {...dropTarget}
      onSubmit={(event) => {
        event.preventDefault();
        searchFor(text);
      }}
    >
      {picture && picture.url !== unshown ? (
        <img
          src={picture.url}
          onError={() => setUnshown(picture.url)}
          alt=""
          className="pointer-events-none absolute top-1 left-1 size-7 rounded-md bg-wash object-cover"
        />
      ) : (
        <Search className="pointer-events-none absolute top-2.5 left-3 text-muted" />
      )}
      <input
        ref={input}
        type="search"
        aria-label="Search the library"
        placeholder={
          hovering
            ? 'Drop to find images like this one'
            : picture
              ? `Like ${picture.file.name}`
              : HINT
        }
        maxLength={MAX_QUERY_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape' && !text) currentTarget.blur();
        }}
        className={clsx('field px-9 text-ellipsis', hovering && 'border-accent bg-accent-wash')}
      />
      {text || picture ? (
        <IconButton
          icon={X}
          label="Clear search"
          onClick={() => searchFor('')}
          className="absolute top-0 right-0 hover:bg-transparent!"
        />
      ) : (
        <>
          <IconButton
            icon={ImagePlus}
            label="Search by a picture: choose, drop or paste one"
            onClick={() => chooser.current?.click()}
            className="absolute top-0 right-0 hover:bg-transparent!"
          />
          <Suggestions onPick={searchFor} />
        </>
      )}
      <input
        ref={chooser}
        type="file"
        accept={['image/*', ...IMAGE_EXTENSIONS].join(',')}
        hidden
        onChange={({ target }) => {
          searchBy(target.files?.[0]);
          target.value = '';
        }}
      />
    </form>
  );
}
