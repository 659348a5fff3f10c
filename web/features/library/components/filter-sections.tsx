import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { AI_FIELD_VALUES } from '#contract/ai-fields';
import { COMMON_ASPECT_RATIOS, NO_DOMAIN } from '#contract/filter-values';
import { MAX_LABEL_LENGTH } from '#contract/limits';
import { formatCount, formatLabel, shortenCount } from '../../../ui/format';
import { SelectField } from '../../../ui/select-field';
import { TextField } from '../../../ui/text-field';
import { useDomains } from '../../assets/api/list-domains';
import { useFacets } from '../api/count-facets';
import { useDebouncedText } from '../use-debounced-text';
import { type FilterName, useLibraryQuery } from '../use-library-query';
import { ColorOptions } from './color-options';

const CHOICES = [
  { name: 'shot_type', title: 'Shot Type', options: AI_FIELD_VALUES.shot_type },
  { name: 'usage_type', title: 'Usage Type', options: AI_FIELD_VALUES.usage_type },
  { name: 'content_type', title: 'Content Type', options: AI_FIELD_VALUES.content_type },
  { name: 'aspect_ratio', title: 'Aspect Ratio', options: COMMON_ASPECT_RATIOS },
] as const;

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details open className="group">
      <summary className="flex h-9 cursor-pointer list-none items-center justify-between rounded text-[13px] font-medium">
        {title}
        <ChevronRight className="size-3.5 text-muted transition-transform group-open:rotate-90" />
      </summary>
      <div className="pb-3">{children}</div>
    </details>
  );
}

interface Counted {
  name: FilterName;
  /** By option. One that is left out has no images. */
  counts?: Record<string, number>;
}

function Options({ name, options, counts }: Counted & { options: readonly string[] }) {
  const { values, set } = useLibraryQuery();
  return (
    <div className="flex flex-wrap gap-1.5">
      {options.map((option) => {
        const active = values[name] === option;
        return (
          <button
            key={option}
            type="button"
            aria-pressed={active}
            onClick={() => set(name, active ? '' : option)}
            className={clsx(
              'h-7 rounded-md border px-2 text-xs',
              active
                ? 'border-accent bg-accent-wash text-accent'
                : 'text-muted hover:bg-wash hover:text-ink',
            )}
          >
            {formatLabel(option)}{' '}
            {counts && (
              <span className="-mr-1 ml-0.5 rounded bg-wash px-1 text-[11px] text-muted tabular-nums">
                {shortenCount(counts[option] ?? 0)}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

function DomainFilter() {
  const { values, set } = useLibraryQuery();
  const { domain = '' } = values;
  const list = useDomains();
  const unlisted = domain && domain !== NO_DOMAIN && !list?.names.includes(domain);

  return (
    <SelectField
      label="Domain"
      value={domain}
      onChange={(event) => set('domain', event.target.value)}
    >
      <option value="">All Domains</option>
      <option value={NO_DOMAIN}>
        No Domain{list && ` (${formatCount(list.null_domain_count)})`}
      </option>
      {list?.domains.map(({ domain: name, count }) => (
        <option key={name} value={name}>
          {name} ({formatCount(count)})
        </option>
      ))}
      {unlisted && <option>{domain}</option>}
    </SelectField>
  );
}

function TextFilter({ name, label, counts = {} }: Counted & { label: string }) {
  const { values, type } = useLibraryQuery();
  const [text, setText] = useDebouncedText(values[name] ?? '', (value) => type(name, value));
  const listId = useId();
  const suggestions = Object.entries(counts).sort(([, a], [, b]) => b - a);
  return (
    <div>
      <TextField
        label={label}
        placeholder="Any"
        maxLength={MAX_LABEL_LENGTH}
        list={suggestions.length > 0 ? listId : undefined}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <datalist id={listId}>
        {suggestions.map(([value, count]) => (
          <option key={value} value={value} label={`${value} (${formatCount(count)})`} />
        ))}
      </datalist>
    </div>
  );
}

export function FilterSections(): ReactNode {
  const [approached, setApproached] = useState(false);
  const facets = useFacets(useLibraryQuery().query, approached);
  const approach = () => setApproached(true);
  return (
    <div
      className="flex-1 overflow-y-auto px-4 pt-1 pb-4"
      onPointerEnter={approach}
      onFocus={approach}
    >
      {CHOICES.map(({ title, ...choice }) => (
        <Section key={title} title={title}>
          <Options {...choice} counts={facets?.[choice.name]} />
        </Section>
      ))}
      <Section title="Color">
        <ColorOptions counts={facets?.color} />
      </Section>
      <Section title="Product">
        <div className="space-y-3 [&_label]:text-xs [&_label]:font-normal [&_label]:text-muted">
          <DomainFilter />
          <TextFilter name="product_sku" label="Product SKU" />
          <TextFilter
            name="product_category"
            label="Product Category"
            counts={facets?.product_category}
          />
        </div>
      </Section>
    </div>
  );
}
