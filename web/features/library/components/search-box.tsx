import { Search, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useMatch } from 'react-router';
import { MAX_QUERY_LENGTH } from '#contract/limits';
import { Button, IconButton } from '../../../ui/button';
import { useDebouncedText } from '../use-debounced-text';
import { useLibraryQuery } from '../use-library-query';

const SUGGESTIONS = ['Product photos', 'White background', 'Lifestyle shots', 'Close-up details'];

export function SearchBox(): ReactNode {
  const { values, set, type } = useLibraryQuery();
  const [text, setText] = useDebouncedText(values.q ?? '', (q) => type('q', q));
  const input = useRef<HTMLInputElement>(null);

  const cameToSearch = useMatch('/search') !== null && !values.q;
  useEffect(() => {
    if (cameToSearch) input.current?.focus();
  }, [cameToSearch]);

  function searchFor(q: string) {
    setText(q);
    if (q.trim() !== (values.q ?? '')) set('q', q.trim());
    input.current?.focus();
  }

  return (
    <form
      role="search"
      aria-label="Library"
      className="group relative min-w-0 grow basis-[calc(100%-9rem)] @3xl:basis-0"
      onSubmit={(event) => {
        event.preventDefault();
        searchFor(text);
      }}
    >
      <Search className="pointer-events-none absolute top-2.5 left-3 text-muted" />
      <input
        ref={input}
        type="search"
        aria-label="Search the library"
        placeholder="Search by description, product, style... (e.g. 'red shoes on white background')"
        maxLength={MAX_QUERY_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape' && !text) currentTarget.blur();
        }}
        className="field px-9 text-ellipsis"
      />
      {text ? (
        <IconButton
          icon={X}
          label="Clear search"
          onClick={() => searchFor('')}
          className="absolute top-0 right-0 hover:bg-transparent!"
        />
      ) : (
        <div
          role="group"
          aria-label="Suggestions"
          // Safari gives a clicked button no focus, so the list would close under the pointer.
          onMouseDown={(event) => event.preventDefault()}
          className="absolute top-full left-0 z-20 mt-1.5 hidden flex-wrap gap-1.5 rounded-xl border bg-raised p-2 shadow-lg group-focus-within:flex"
        >
          {SUGGESTIONS.map((suggestion) => (
            <Button key={suggestion} size="small" onClick={() => searchFor(suggestion)}>
              {suggestion}
            </Button>
          ))}
        </div>
      )}
    </form>
  );
}
