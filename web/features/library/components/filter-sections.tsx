import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { AI_FIELD_VALUES } from '#contract/ai-fields';
import { COMMON_ASPECT_RATIOS, NO_DOMAIN } from '#contract/filter-values';
import { MAX_LABEL_LENGTH } from '#contract/limits';
import { formatCount, formatLabel } from '../../../ui/format';
import { TextField } from '../../../ui/text-field';
import { useDomains } from '../../assets/api/list-domains';
import { useDebouncedText } from '../use-debounced-text';
import { type FilterName, useLibraryQuery } from '../use-library-query';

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

function Options({ name, options }: { name: FilterName; options: readonly string[] }) {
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
            {formatLabel(option)}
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
  const id = useId();
  const unlisted = domain && domain !== NO_DOMAIN && !list?.names.includes(domain);

  return (
    <div className="space-y-1.5">
      <label htmlFor={id} className="block text-[13px] font-medium">
        Domain
      </label>
      <select
        id={id}
        value={domain}
        onChange={(event) => set('domain', event.target.value)}
        className="field px-2"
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
      </select>
    </div>
  );
}

function TextFilter({ name, label }: { name: FilterName; label: string }) {
  const { values, type } = useLibraryQuery();
  const [text, setText] = useDebouncedText(values[name] ?? '', (value) => type(name, value));
  return (
    <TextField
      label={label}
      placeholder="Any"
      maxLength={MAX_LABEL_LENGTH}
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  );
}

export function FilterSections(): ReactNode {
  return (
    <div className="flex-1 overflow-y-auto px-4 pt-1 pb-4">
      {CHOICES.map(({ title, ...choice }) => (
        <Section key={title} title={title}>
          <Options {...choice} />
        </Section>
      ))}
      <Section title="Product">
        <div className="space-y-3 [&_label]:text-xs [&_label]:font-normal [&_label]:text-muted">
          <DomainFilter />
          <TextFilter name="product_sku" label="Product SKU" />
          <TextFilter name="product_category" label="Product Category" />
        </div>
      </Section>
    </div>
  );
}
