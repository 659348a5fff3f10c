import { useState, type ReactNode } from 'react';
import { MAX_LABEL_LENGTH } from '#contract/limits';
import { Button } from '../../../ui/button';
import { formatCount } from '../../../ui/format';
import { TextField } from '../../../ui/text-field';
import { useLibraryQuery } from '../use-library-query';
import { FilterOptions } from './filter-options';

const SHOWN_AT_FIRST = 12;

/** As the index holds it. */
const folded = (category: string) => category.normalize().toLowerCase();
const spaced = (category: string) => folded(category).replaceAll('-', ' ').trim();

interface Props {
  /** The categories in use, with how many images each has. */
  inUse?: Record<string, number>;
  showCounts: boolean;
  /** The counts are lower bounds. */
  atLeast?: boolean;
}

export function CategoryFilter({ inUse, showCounts, atLeast }: Props): ReactNode {
  const { values, toggle } = useLibraryQuery();
  const [text, setText] = useState('');
  const [expanded, setExpanded] = useState(false);
  const chosen = values.product_category ?? [];

  // A chosen one keeps the spelling of the address, and is offered even if no image has it.
  const spelt = (category: string) => chosen.find((one) => folded(one) === category) ?? category;
  const counted = Object.entries(inUse ?? {})
    .sort(([one, many], [other, more]) => more - many || one.localeCompare(other))
    .map(([category, count]) => [spelt(category), count] as const);
  const offered = [...new Set([...counted.map(([category]) => category), ...chosen])];
  const matching = offered.filter((category) => spaced(category).includes(spaced(text)));
  const shown = matching.filter(
    (category, at) => expanded || at < SHOWN_AT_FIRST || chosen.includes(category),
  );

  function chooseTyped() {
    const exact = matching.find((category) => spaced(category) === spaced(text));
    const category = exact ?? matching[0] ?? text.trim();
    if (text.trim() && !chosen.includes(category)) toggle('product_category', category);
    setText('');
  }

  return (
    <form
      className="space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        chooseTyped();
      }}
    >
      <TextField
        label="Product Category"
        placeholder="Find a category"
        autoComplete="off"
        maxLength={MAX_LABEL_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <FilterOptions
        name="product_category"
        options={shown}
        counts={inUse && showCounts ? Object.fromEntries(counted) : undefined}
        atLeast={atLeast}
      />
      {inUse && matching.length === 0 && (
        <p className="text-xs text-muted">
          {text.trim() ? 'No category here has that in its name.' : 'No image here has a category.'}
        </p>
      )}
      {shown.length < matching.length && (
        <Button variant="ghost" size="small" onClick={() => setExpanded(true)}>
          Show all {formatCount(matching.length)}
        </Button>
      )}
    </form>
  );
}
